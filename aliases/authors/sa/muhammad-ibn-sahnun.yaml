id: muhammad-ibn-sahnun
name:
  ar: محمد بن سحنون
  en: Muhammad ibn Sahnun
died: 256
prominence: 2
aliases:
  known-as:
    - ابن سحنون
  full:
    - محمد بن عبد السلام بن سعيد
  kunya:
    - أبو عبد الله
  nisba:
    - التنوخي
    - القيرواني
    - المالكي
ids:
  tdv: ibn-sahnun
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
