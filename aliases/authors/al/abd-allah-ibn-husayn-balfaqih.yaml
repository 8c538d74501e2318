id: abd-allah-ibn-husayn-balfaqih
name:
  ar: عبد الله بن حسين بلفقيه
  en: Abd Allah ibn Husayn Balfaqih
born: 1198
died: 1266
prominence: 1
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - عبد الله بن الحسين
  laqab:
    - عفيف الدين
sources:
  - work: kahhala
    at: 6/46
    for:
      - name
      - born
      - died
review:
  status: model-labelled
