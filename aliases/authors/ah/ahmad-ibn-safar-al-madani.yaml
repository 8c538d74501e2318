id: ahmad-ibn-safar-al-madani
name:
  ar: أحمد ابن سفر المدني
  en: Ahmad Ibn Safar al-Madani
born: 1138
died: 1190
prominence: 1
school: hanafi
fields:
  - traditionist
regions:
  - hijaz
aliases:
  full:
    - أحمد بن محمد سعيد
  nisba:
    - المدني
sources:
  - work: kahhala
    at: 2/106
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/179
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
