package render

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestFormats(t *testing.T) {
	rows := Rows{Prose: "text", Columns: []string{"n", "is_odd", "prs", "text"}, Values: [][]any{
		{json.Number("-1"), true, []any{json.Number("1"), json.Number("2")}, "=1+1"},
		{nil, false, []any{}, "--a-long-flag | <b>\x1b[2J\u202e\n*日本* and a good many words more"},
	}}
	for _, tc := range []struct {
		format string
		width  int
		want   string
	}{
		{"table", 0, `
n   is_odd  prs   text
-   ------  ---   ----
-1  true    1, 2  =1+1
    false         --a-long-flag | <b>�[2J� *日本* and a good many words more
`},
		{"table", 60, `
n   is_odd  prs   text
-   ------  ---   ----
-1  true    1, 2  =1+1
    false         --a-long-flag | <b>�[2J�
                  *日本* and a good many words more
`},
		{"table", 24, `
n: -1   is_odd: true
prs: 1, 2
    =1+1

    --a-long-flag |
    <b>�[2J�
    *日本* and a good
    many words more
`},
		{"csv", 0, `
n,is_odd,prs,text
-1,true,"1, 2",'=1+1
,false,,"'--a-long-flag | <b>�[2J�
*日本* and a good many words more"
`},
		{"markdown", 0, `
| n | is_odd | prs | text |
| --- | --- | --- | --- |
| -1 | true | 1, 2 | =1+1 |
|  | false |  | --a-long-flag \| &lt;b&gt;�\[2J�<br>\*日本\* and a good many words more |
`},
		{"json", 0, `
[
{"n":-1,"is_odd":true,"prs":[1,2],"text":"=1+1"},
{"n":null,"is_odd":false,"prs":[],"text":"--a-long-flag | <b>\u001b[2J\u202e\n*日本* and a good many words more"}
]
`},
	} {
		var b strings.Builder
		var err error
		if tc.width > 0 {
			err = Terminal{Width: tc.width}.Write(&b, rows)
		} else {
			err = Write(&b, rows, tc.format)
		}
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(tc.want[1:], b.String()); diff != "" {
			t.Errorf("%s at width %d:\n%s", tc.format, tc.width, diff)
		}
	}
}

func TestWrapCutsNothing(t *testing.T) {
	if diff := cmp.Diff([]string{"a bc", "defg", "h"}, Wrap("a bcdefgh", 4)); diff != "" {
		t.Error(diff)
	}
}
