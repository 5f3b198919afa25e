groups:
- rules:
  - record: recorded_name_total
    expr: |
      # commented_total
      histogram_quantile(0.9, sum by (le, label_one) (
        rate(tea_seconds_bucket{label_two="in_string}"}[5m])))
      / on (label_three) group_left node:tea_cups:sum
      + {__name__=~"tea_cups|tea_pots"} offset 1h
    annotations: {description: "{{ $labels.some_label }} of described_total"}
==== NAMES
7 tea_seconds_bucket
9 tea_cups
9 tea_pots
