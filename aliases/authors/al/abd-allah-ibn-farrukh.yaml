id: abd-allah-ibn-farrukh
name:
  ar: عبد الله بن فروخ
  en: Abd Allah ibn Farrukh
  translit: ʻAbd Allāh ibn Farrūkh
born: 115
died: 176
prominence: 2
fields:
  - jurist
  - traditionist
regions:
  - ifriqiya
aliases:
  known-as:
    - ابن فروخ
  kunya:
    - أبو محمد
  nisba:
    - الفارسي
    - القيرواني
ids:
  tdv: ibn-ferruh
sources:
  - work: kahhala
    at: 6/102
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-ferruh
    for:
      - name
      - born
      - died
review:
  status: model-labelled
