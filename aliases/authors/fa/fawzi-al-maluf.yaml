id: fawzi-al-maluf
name:
  ar: فوزي المعلوف
  en: Fawzi al-Ma'luf
  translit: Fawzī al-Maʻlūf
born: 1317
died: 1348 or 1349
prominence: 2
fields:
  - poet
regions:
  - americas
aliases:
  full:
    - فوزي بن عيسى إسكندر
ids:
  openiti: 1348FawziMacluf
sources:
  - work: kahhala
    at: 8/83
    for:
      - name
      - born
    says:
      died: 1349
  - work: openiti
    at: 1348FawziMacluf
    for:
      - name
    says:
      died: 1348
review:
  status: model-labelled
