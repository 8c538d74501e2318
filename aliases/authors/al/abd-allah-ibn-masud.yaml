id: abd-allah-ibn-masud
name:
  ar: عبد الله بن مسعود
  en: Abd Allah ibn Mas'ud
  translit: ʻAbd Allāh ibn Masʻūd
died: 32
prominence: 5
regions:
  - hijaz
  - iraq
aliases:
  known-as:
    - ابن مسعود
    - ابن أم عبد
  full:
    - عبد الله بن مسعود بن غافل
  kunya:
    - أبو عبد الرحمن
  nisba:
    - الهذلي
ids:
  tdv: abdullah-b-mesud
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
