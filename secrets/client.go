package secrets

import "strings"

// client is a family of programs that take a password after a short flag.
type client struct {
	names, flag string
	// attached says that the password must touch the flag: after a blank comes an operand.
	attached bool
	// first says that the flag must come first, since what follows is another command.
	first bool
}

var clients = [...]client{
	{names: "mysql,mysqldump,mysqladmin,mariadb,mariadb-dump", flag: "-p", attached: true},
	{names: "mongo,mongosh,mongodump,mongorestore", flag: "-p"},
	{names: "docker login,podman login,helm registry login,az login,oc login", flag: "-p"},
	{names: "redis-cli", flag: "-a"},
	{names: "sqlcmd", flag: "-P"},
	{names: "sshpass", flag: "-p", first: true},
}

// longestCommand bounds the look for a flag, within what a stream remembers.
const longestCommand = contextSize / 2

// clientPassword finds the password of a client whose name stands from at to end.
func (s *scan) clientPassword(c *client, at, end int) {
	inName := dottedBytes.has(byteAt(s.text, at-1)) || byteAt(s.text, at-1) == '/' && !strings.HasSuffix(s.text[:at], "bin/")
	if inName || !blankBytes.has(byteAt(s.text, end)) {
		return
	}
	args := s.text[end:min(len(s.text), end+longestCommand)]
	before, _, found := strings.Cut(args, " "+c.flag)
	if !found || c.first && !blankBytes.all(before) || !isOneCommand(before) {
		return
	}
	start, allowed := end+len(before)+len(" "+c.flag), bareBytes
	if !c.attached {
		start = blankBytes.skip(s.text, start, 4)
	}
	if isQuote(byteAt(s.text, start)) {
		start, allowed = start+1, quotedBytes
	}
	value := s.text[start:allowed.skip(s.text, start, 2*longestLead)]
	if len(value) < 6 || value[0] == '-' || digitBytes.has(value[0]) && strings.Contains(value, ":") { // docker run --name mysql -p3306:3306
		return
	}
	if (isOdd(value) || isPhrase(value, 8)) && isPassword(value) {
		s.guess(passwordRule, start, start+len(value))
	}
}

// isOneCommand reports whether shell text goes on without another command.
func isOneCommand(text string) bool {
	continued := strings.Count(text, "\\\n") + strings.Count(text, "\\\r\n")
	return strings.Count(text, "\n") == continued && !strings.ContainsAny(text, ";|") && !strings.Contains(text, "&&")
}
