id: abu-talib-al-mamuni
name:
  ar: أبو طالب المأموني
  en: Abu Talib al-Ma'muni
died: 383
prominence: 2
fields:
  - poet
regions:
  - iraq
  - central-asia
aliases:
  kunya:
    - أبو طالب
  nisba:
    - المأموني
sources:
  - work: kahhala
    at: 5/223
    for:
      - name
      - died
  - work: hadiyya
    at: 1/569
    for:
      - name
    says:
      died: 384
review:
  status: model-labelled
