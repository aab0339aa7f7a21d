// What well-known generators write, told by the path alone: a file's own header, like a plan's word, is the author's claim.
import { setOfWords } from '../base/collections.js';
import { folderOf, foldersAbove, inFolder, nameOf } from '../base/paths.js';

const GENERATED_NAMES = [
  /[.-]min\.(js|css)$|\.bundle\.js$/i,
  /[._-]generated\.(d\.)?\w+$|^(zz_)?generated(\.|_plugin)|^GeneratedPluginRegistrant\./i,
  // After an underscore these are words that people use too, as in `report_gen.py`.
  /\.(gen|g|g\.i|gr|freezed)\.(d\.)?\w+$|_gen\.go$|\.designer\.(cs|vb)$/i,
  // Protocol Buffers
  /\.pb(\.gw|\.validate|enum|json|grpc|server)?\.\w+$|_pb\.(js|ts|d\.ts|rb)$|_pb2(_grpc)?\.pyi?$/,
  // Mockito, SpecFlow, templ, sqlc, Zephir
  /\.mocks\.dart$|\.feature\.cs$|_templ\.go$|\.sql\.go$|\.zep\.(c|h|php)$/,
  /^(gradlew|mvnw)(\.\w+)?$|^\.pnp\.|^(next-env|expo-env|auto-imports|worker-configuration)\.d\.ts$|^mockServiceWorker\.js$/,
  // Supabase, Lighthouse
  /^database\.types\.ts$|\.report\.html$/,
  // Reports on tests, coverage and speed
  /^(lighthouse[\w.-]*|(test|coverage|jest|pytest|cucumber|bundle)[-_]report)\.html$/i,
  // Models and their import settings, as 3D editors save them
  /\.(obj|mtl|fbx|gltf|import)$/i,
];

/** Each tool's own way of naming. `migrations/001_users.sql` is written by hand, and counts. */
const MIGRATIONS = [
  // Drizzle
  /(^|\/)drizzle\/(migrations\/)?\d{4,14}_[\w-]+\.sql$/,
  // Prisma
  /(^|\/)(migrations|drizzle)\/\d+_[^/]+\/migration\.sql$/,
  // Django
  /(^|\/)migrations\/\d{4}_\w+\.py$/,
  // Alembic
  /(^|\/)versions\/[\da-f]{12}_\w*\.py$/,
  // Entity Framework
  /(^|\/)Migrations\/(\d{14}_\w+|\w+ModelSnapshot)\.cs$/,
  // Doctrine
  /(^|\/)migrations\/Version\d{14}\.php$/i,
  // Rails
  /(^|\/)db\/(schema\.rb|structure\.sql)$/,
];

const OUTPUT_FOLDERS = [
  /(^|\/)(htmlcov|lcov-report|(playwright|allure|mochawesome)-report|test-results|graphify-out|storybook-static|build\/reports|target\/site)\//,
  /(^|\/)\.(next|nuxt|svelte-kit|docusaurus|dart_tool|terraform|lighthouseci|husky\/_|hypothesis|tox|gradle|turbo|\w+[-_]cache)\//,
  /(^|\/)(_next\/static|staticfiles|dev-dist|target\/(types|debug|release|generated-sources|(test-)?classes|maven-\w+|surefire-reports)|(obj|bin)\/(Debug|Release))\//,
  // A bundler's hashed files, whatever its folder is called
  /[/.-](?=\d*[a-f])[\da-f]{16,64}(\.chunk)?\.(js|css)$/,
  /(^|\/)assets\/(index|vendor)-(?=[\w-]*[A-Z\d])[\w-]{8}\.(js|css)$/,
  // Deeper down, these may be parts of the product.
  /^(docs?|specs|reports?|mockups?)\/.*\.html?$/,
  /^(coverage|stats)\.html$/,
  /^coverage\/(.*\.html|(base|prettify|sorter|block-navigation)\.(css|js))$/,
];

export function isGenerated(path: string): boolean {
  const name = nameOf(path);
  return GENERATED_NAMES.some((pattern) => pattern.test(name)) || MIGRATIONS.some((pattern) => pattern.test(path));
}

export const isInOutputFolder = (path: string): boolean => OUTPUT_FOLDERS.some((pattern) => pattern.test(path));

/** Drizzle's migrations in a folder of any name, known by the journal that it keeps there. */
export const isJournalled = (path: string, tree: { has: (path: string) => boolean }): boolean =>
  /^\d{4,14}_.*\.sql$/.test(nameOf(path)) && tree.has(inFolder(folderOf(path), 'meta/_journal.json'));

const STOCK_COMPONENTS = setOfWords(
  `accordion alert alert-dialog aspect-ratio avatar badge breadcrumb button calendar card carousel chart checkbox collapsible command
  context-menu dialog drawer dropdown-menu form hover-card input input-otp label menubar navigation-menu pagination popover progress
  radio-group resizable scroll-area select separator sheet sidebar skeleton slider sonner switch table tabs textarea toast toaster
  toggle toggle-group tooltip`,
);

/** What shadcn's command copies in, known by its names and by the `components.json` of the project. */
export function isStockComponent(path: string, tree: { has: (path: string) => boolean }): boolean {
  const name = /(?:^|\/)components\/ui\/([a-z-]+)\.[jt]sx$/.exec(path)?.[1] ?? '';
  return STOCK_COMPONENTS.has(name) && foldersAbove(path).some((folder) => tree.has(inFolder(folder, 'components.json')));
}
