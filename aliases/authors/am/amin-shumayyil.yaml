id: amin-shumayyil
name:
  ar: أمين شميل
  en: Amin Shumayyil
  translit: Amīn Shumayyil
born: 1243
died: 1315
prominence: 1
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - أمين بن إبراهيم
sources:
  - work: kahhala
    at: 3/4
    for:
      - name
      - born
      - died
review:
  status: model-labelled
