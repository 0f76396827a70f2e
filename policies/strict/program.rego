# METADATA
# description: The strict profile allows no rm, dd or eval.
# custom:
#   instead: Use git rm for a tracked file, or leave the deletion to a person.
#   profile: strict
#   programs: [rm, dd, eval]
#   match:
#   - "rm debug.log"
#   - "find . -name a.tmp -delete"
#   - "eval 'ls'"
#   not_match:
#   - "git rm a.txt"
#   - "echo rm"
package rules.strict.program

deny contains cmd if {
	some cmd in input.commands
	cmd.program in {"rm", "dd", "eval"}
}
