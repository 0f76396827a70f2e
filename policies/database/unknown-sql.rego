# METADATA
# description: Which statements this runs is only known at run time.
# custom:
#   instead: Print the statements first, then pass them as text or in a file.
#   effects: ["sql:unknown"]
#   match:
#   - "psql -c \"$QUERY\""
#   - "gunzip -c dump.sql.gz | mysql shop"
#   not_match:
#   - "psql -c \"SELECT * FROM $TABLE\""
#   - "sqlite3 /tmp/try.db \"$QUERY\""
package rules.database["unknown-sql"]

ask contains effect if {
	some effect in input.effects
	effect.kind == "sql"
	effect.detail == "unknown"
	effect.zone != "scratch"
	not effect.established
}
