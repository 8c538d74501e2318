id: rashid-al-amidi
name:
  ar: راشد الآمدي
  en: Rashid al-Amidi
born: 1200
died: 1272
prominence: 1
fields:
  - poet
regions:
  - anatolia
aliases:
  full:
    - أحمد بن عبد الله
  nisba:
    - الآمدي
sources:
  - work: kahhala
    at: 1/297
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/187
    for:
      - name
      - born
      - died
review:
  status: model-labelled
