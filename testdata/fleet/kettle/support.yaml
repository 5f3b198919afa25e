releases:
  - {releaseCycle: "1.0", eol: false}
  - {releaseCycle: "0.9", eol: 2020-02-02}
