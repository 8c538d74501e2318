id: abd-allah-ibn-umar
name:
  ar: عبد الله بن عمر
  en: Abd Allah ibn Umar
  translit: ʻAbd Allāh ibn ʻUmar
died: 73 or 74
prominence: 5
fields:
  - traditionist
  - jurist
regions:
  - hijaz
aliases:
  known-as:
    - ابن عمر
  full:
    - عبد الله بن عمر بن الخطاب
  kunya:
    - أبو عبد الرحمن
  nisba:
    - العدوي
ids:
  tdv: abdullah-b-omer-b-hattab
sources:
  - work: taqrib
    at: "3490"
    for:
      - name
  - work: tdv
    at: abdullah-b-omer-b-hattab
    for:
      - name
    says:
      died: 73
review:
  status: model-labelled
