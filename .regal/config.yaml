rules:
  idiomatic:
    # A rule is policies/GROUP/NAME.rego, not a folder of its own.
    directory-package-mismatch:
      level: ignore
    # The engine queries each rule's verdicts by itself.
    no-defined-entrypoint:
      level: ignore
  style:
    # A selector has to stay on one line.
    line-length:
      max-line-length: 200
