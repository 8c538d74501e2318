id: jafar-al-bayti
name:
  ar: جعفر البيتي
  en: Ja'far al-Bayti
born: 1110
died: 1182
prominence: 2
school: shafii
fields:
  - poet
  - litterateur
regions:
  - hijaz
aliases:
  full:
    - جعفر بن محمد
  nisba:
    - الحسيني
    - المدني
sources:
  - work: kahhala
    at: 3/144
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/256
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
