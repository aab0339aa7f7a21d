status: in_progress
current_phase: implementation
phases_completed: [preflight, scope, plan]
