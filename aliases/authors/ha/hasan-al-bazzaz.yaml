id: hasan-al-bazzaz
name:
  ar: حسن البزاز
  en: Hasan al-Bazzaz
born: 1261
died: 1305
prominence: 1
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - حسن بن حسين بن علي
sources:
  - work: kahhala
    at: 3/219
    for:
      - name
      - born
      - died
review:
  status: model-labelled
