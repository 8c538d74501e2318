id: muhammad-al-batnini
name:
  ar: محمد البطنيني
  en: Muhammad al-Batnini
died: 1075
prominence: 1
school: shafii
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - محمد بن يحيى بن أحمد بن علي بن محمد
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 12/99
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/290
    for:
      - name
      - died
      - school
review:
  status: model-labelled
