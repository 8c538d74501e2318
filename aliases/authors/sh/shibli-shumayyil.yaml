id: shibli-shumayyil
name:
  ar: شبلي شميل
  en: Shibli Shumayyil
  translit: Shiblī Shumayyil
died: 1335
prominence: 2
fields:
  - physician
regions:
  - egypt
aliases:
  full:
    - شبلي بن إبراهيم
ids:
  openiti: 1335ShibliShumayyil
sources:
  - work: kahhala
    at: 4/294
    for:
      - name
      - died
  - work: openiti
    at: 1335ShibliShumayyil
    for:
      - name
      - died
review:
  status: model-labelled
