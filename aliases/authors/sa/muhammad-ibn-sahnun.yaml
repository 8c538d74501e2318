id: muhammad-ibn-sahnun
name:
  ar: محمد بن سحنون
  en: Muhammad ibn Sahnun
born: 202
died: 256
prominence: 2
school: maliki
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
  - work: kahhala
    at: 10/169
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/17
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibn-sahnun
    for:
      - died
review:
  status: model-labelled
