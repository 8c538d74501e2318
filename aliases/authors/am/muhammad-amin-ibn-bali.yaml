id: muhammad-amin-ibn-bali
name:
  ar: محمد أمين ابن بالي
  en: Muhammad Amin Ibn Bali
died: 1220
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - hijaz
aliases:
  full:
    - محمد أمين بن علي
  nisba:
    - المدني
sources:
  - work: kahhala
    at: 9/77
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/355
    for:
      - name
      - died
      - school
review:
  status: model-labelled
