id: lamii-chalabi
name:
  ar: لامعي جلبي
  en: Lami'i Chalabi
died: 938
prominence: 2
regions:
  - anatolia
aliases:
  full:
    - محمود بن عثمان
ids:
  tdv: lamii-celebi
sources:
  - work: hadiyya
    at: 2/412
    for:
      - died
  - work: tdv
    at: lamii-celebi
    for:
      - died
review:
  status: model-labelled
