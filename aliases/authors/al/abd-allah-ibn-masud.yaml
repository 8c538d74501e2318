id: abd-allah-ibn-masud
name:
  ar: عبد الله بن مسعود
  en: Abd Allah ibn Mas'ud
  translit: ʻAbd Allāh ibn Masʻūd
died: 32
prominence: 5
fields:
  - jurist
  - reciter
  - exegete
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
  - work: taqrib
    at: "3613"
    for:
      - name
  - work: tdv
    at: abdullah-b-mesud
    for:
      - name
      - died
review:
  status: model-labelled
