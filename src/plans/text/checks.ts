// Tells a check, which only runs or verifies something, from a task that writes.
import { remembering } from '../../base/collections.js';
import { anyOf } from '../../base/text.js';
import { plainText, wordsOf } from '../../markdown/syntax.js';
import type { TaskKind } from '../model.js';

/** What a dialect knows of a task when it asks. */
interface Wording {
  /** Without its id. */
  title: string;
  /** The steps and notes under it, each without its bullet and box. */
  steps?: string[];
  storyTitle?: string;
  /** Whether it names a file that it is to write. */
  hasOutput?: boolean;
  /** The dialect's own form of a check, whatever its words. It is still a task if it writes. */
  isMarkedCheck?: boolean;
}

const WORD_END = String.raw`(?![\p{L}\d_-])`;
const wordAmong = (...words: string[]): string => anyOf(...words) + WORD_END;

// Validate, Test, Ensure and Review are left out: they open as many tasks that write.
const CHECKING_VERB = wordAmong(
  '(?:re-?)?(?:run|verify)|confirm|(?:double-)?check (?:that|whether|if)|checkpoint',
  'manual(?:ly)? (?:test(?:ing|s)?|verif(?:y|ication)|check|confirm|run|qa|smoke(?:-test)?|validat(?:e|ion))',
  'manual \\w+ (?:test(?:ing|s)?|verification)|manual(?=:)|verified',
  'final (?:verification|validation|checkpoint|checks?)|execute (?=.*\\b(?:tests?|suite|build|lint)\\b)\\S+',
  'ejecutar?|correr|verificar|verifique|confirmar|comprobar que|executar|rodar|punto de control|ponto de (?:controle|verificação)',
  '(?:pruebas?|testes?|verificaci[oó]n|verificação) (?:manual|manuales|manuais|final)',
  'exécuter|lancer (?:les|le|la)|vérifier|confirmer|tests? manuels?|vérification (?:finale|manuelle)|point de contrôle',
  'verifizieren?|(?:über)?prüfen?,? (?:dass|ob)|manueller test|führe .{0,40}(?:tests?|build|lint\\w*) aus|eseguire|verificare|confermare',
  'запустить|прогнать|убедиться|проверить,? что|запустити|переконатися|перевірити,? що',
);
const CHECKING_IN_CJK = anyOf(
  '(?:运行|運行|确认|確認)(?![时時框弹彈按对對页頁码碼画ダメ])',
  '[执執]行.{0,30}(?:测试|測試|构建|建置)|手[动動工](?:测试|測試|验证|驗證|テスト|確認)|最[终終](?:品質|质量|動作)?(?:验证|驗證|检查|檢查|確認|検証|チェック)',
  '[验驗][证證](?: ?[:：]|.{0,40}(?:正常|正确|正確|通过|通過|是否|最终|符合|生效|[无無]|没有))',
  '检查点|檢查點|チェックポイント|動作確認|체크포인트|수동 (?:테스트|검증|확인)|최종 (?:검증|확인|점검)',
);
/** In these languages the verb comes last. */
const ENDS_CHECKING =
  /(?:(?:を|の|動作)確認(?:する)?|(?:テスト|ビルド|lint) ?[をの]?実行(?:する)?|(?:는지|동작|통과) 확인|(?:테스트|빌드) 실행|빌드 검증|검증 \+ 빌드|(?:tests?|build) ausführen)[.。]?$/u;

/** "(AC: 2)", or what follows a dash. */
const REMARK = / (?:\(|[—–] ).*/;

const GOAL = '(?:build|test|lint|check|type-?check|vet|clippy|analyze|verify|assemble|fmt --check)';
const FLAGS = String.raw`(?: (?:run|task|exec|clean|artisan|workspace \S+|-\S+(?: [^\s-]\S*)?)){0,4}`;
const RUNNER = String.raw`(?:(?:npx|bunx|(?:uv|poetry) run|(?:bundle|pnpm) exec|python3? -m) )?`;

const COMMAND = anyOf(
  String.raw`(?:npm|pnpm|yarn|bun|deno|cargo|dotnet|(?:\./)?(?:mvnw?|gradlew?)|xcodebuild|flutter|php|ng)${FLAGS} (?::?[\w-]+:)*${GOAL}(?:debug|release)?${WORD_END}`,
  // These are words too, as in "Make test data shorter".
  String.raw`(?:make|just|go|swift|mix) ${GOAL}${WORD_END}(?! (?!pass|green|clean|succe|and |for |on |in |with )[a-z]+(?: |$))`,
  String.raw`${RUNNER}(?:pytest|tsc|eslint|jest|vitest|ruff|mypy|golangci-lint|phpunit|rspec|(?:playwright|cypress)(?= test$| test -| run))(?=$| -| run| test$| test -| check| pass| \S*/| \.)`,
  String.raw`\S+ validate(?: \S+)? --strict`,
);

/** "./scripts/coverage green", "All tests pass", "Build and test verification" */
const OUTCOME = wordAmong(
  String.raw`(?:\./\S+(?: \S+){0,3}|(?!make|get)\S+ (?:check|test|lint|build)s?) (?:green|clean|pass(?:es)?)`,
  '(?:(?:build|lint|test|typecheck|format)(?:,| and| &)? )+verification(?= *$| [(:—–-])',
);

const OPENING = new RegExp(`^${anyOf(CHECKING_VERB, CHECKING_IN_CJK, COMMAND, OUTCOME)}`, 'u');
/** "Run history page" and "Confirm dialog" name a thing to build. */
const NAMES_A_FEATURE =
  /^(?:run|confirm|verify|checkpoint) (?:\p{L}+ )?(?:dialog|modal|button|page|screen|view|endpoint|command|handler|component|model|service|manager|history|store|storage)(?: *$| *[(:—–-]| (?:for|with|in) )|^run \P{ASCII}*(?:实现|実装)/u;

const WRITING_VERB = wordAmong(
  'add|create|write|implement|fix|update|modify|edit|refactor|remove|delete|replace|rename|extend|(?:re)?generate|scaffold',
  'resolve|address|adjust|correct(?=$| (?:the|any|all|it|them) ?\\b)|patch|wire|migrate|document|configure|set up|define|introduce',
  'añadir|agregar|crear|escribir|implementar|corregir|actualizar|adicionar|criar|escrever|corrigir|atualizar|ajustar|generar|gerar',
  'ajouter|créer|écrire|implémenter|corriger|mettre à jour|générer|aggiungere|creare|correggere',
  'добавить|создать|написать|реализовать|исправить|обновить|додати|створити|виправити',
);
const WRITING_IN_CJK = '(?:修复|修復|修正|添加|新增|创建|建立|编写|編寫|实现|實作|更新|修改|生成)';
const STEP_WRITES = new RegExp(`^(?:if [^,]{1,80}, )?${anyOf(WRITING_VERB, WRITING_IN_CJK)}`, 'u');
const CLAUSE_WRITES = new RegExp(
  anyOf(
    String.raw`(?:[;.:—–] | - |\b(?:and|then|y|e|et)(?:/or)? | и |[&+] |^\p{L}+(?:/| or ))${WRITING_VERB}(?![/,)]| (?:and|or) | (?:properly|correctly|successfully))`,
    String.raw`, ${WRITING_VERB} (?:any|all|the|if|as|what\w*|each|every|remaining|failures|errors)\b`,
    `(?:[并並，；则則]|[：:] ?|^..[和及或])${WRITING_IN_CJK}|(?:実装|作成|修正|追加|구현|작성|수정|추가)(?:する|[し、]|$)`,
  ),
  'u',
);
/** Verbs that name what is verified: "Verify that users can sign in and create a post", "Verify add, edit and delete". */
const CLAIM = new RegExp(String.raw`\b(?:that|can|cannot|able to)\b[^;.]*|\b${WRITING_VERB}(?:, \w+)+,? and \w+`, 'gu');
const RUNS_GENERATOR =
  /^(?:re-?)?(?:run|execute|ejecutar|executar|rodar|exécuter|运行|執行)(?!.*(?:\btests?|--check|--dry-run)\b).*?(?:generat(?:e|or|ion)\b|codegen|scaffold|makemigrations|migrate dev|migrations? add|\bcreate-\w|\b(?:rails|ng|nest) g\b|\bmake:|\b(?:cargo|dotnet|rails|ng) new\b|\binit\b|\bto (?:create|add|write|produce)\b|生成)/;

const CHECKING_STORY = new RegExp(
  `^(?:\\p{L}+ [\\d.]+[a-z]?\\W+)?${anyOf(
    '(?:final |manual )?verification|verify|manual (?:testing|tests?|qa)',
    'verificacion|verificacao|verifica|verifizierung|(?:pruebas|testes|tests) manu(?:ales|ais|els)|проверка',
    '验证|驗證|検証|動作確認|手[动動](?:测试|測試|テスト)|검증',
  )}(?: \\(part \\d+ of \\d+\\))?\\P{L}*$`,
  'u',
);

/** In lower case, and without tags such as `[P]`, a step's number, or marks. A pattern that ignores case is slow to compile. */
const openingOf = (text: string): string =>
  plainText(text)
    .toLowerCase()
    .replace(/^(?:\[[^\]]{1,20}\]|\([^()]{1,20}\)|(?:step|subtask) [\d.]+|[^\p{L}.]|\.(?!\/))+/u, '');

export const opensCheck = remembering((text): boolean => {
  const opening = openingOf(text);
  return (
    (OPENING.test(opening) && !NAMES_A_FEATURE.test(opening)) ||
    [opening, opening.replace(REMARK, '')].some((each) => ENDS_CHECKING.test(each))
  );
});

export function writes(text: string): boolean {
  const opening = openingOf(text);
  if (STEP_WRITES.test(opening) || RUNS_GENERATOR.test(opening)) return true;
  return CLAUSE_WRITES.test(openingOf(text.replace(/`[^`]*`/g, 'it')).replace(CLAIM, ''));
}

const ABOUT_CHECKING =
  /^(?:(?:final|full|build|lint|tests?|testing|integration|code|and|&),? ){0,5}(?:verif|validat|qa\b|quality|regression)|^(?:[测測][试試].?)?[验驗][证證]|^検証|^검증/;
const RUNS_SOMETHING = new RegExp(`^${anyOf('(?:re-?)?run |manual|运行|運行|手[动動]', COMMAND)}`, 'u');

/** "Validate the build", over steps that only run and verify. With nothing to run, "Validate the form" is something to build. */
const isCheckBySteps = (title: string, steps: string[]): boolean =>
  steps.length > 0 &&
  ABOUT_CHECKING.test(openingOf(title)) &&
  steps.some((step) => RUNS_SOMETHING.test(openingOf(step))) &&
  steps.every(opensCheck);

export function kindOf({ title, steps = [], storyTitle = '', hasOutput, isMarkedCheck }: Wording): TaskKind {
  if (hasOutput) return 'task';
  const soundsLikeCheck =
    isMarkedCheck === true || opensCheck(title) || CHECKING_STORY.test(wordsOf(storyTitle)) || isCheckBySteps(title, steps);
  return soundsLikeCheck && ![title, ...steps].some(writes) ? 'check' : 'task';
}
