id: abd-allah-ibn-muhsin-al-haymi
name:
  ar: عبد الله بن محسن الحيمي
  en: Abd Allah ibn Muhsin al-Haymi
born: 1170
died: 1240
prominence: 1
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - عبد الله بن محسن
  nisba:
    - الحيمي
    - الصنعاني
ids:
  openiti: 1240IbnMuhsinHimi
sources:
  - work: kahhala
    at: 6/106
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1240IbnMuhsinHimi
    for:
      - name
review:
  status: model-labelled
