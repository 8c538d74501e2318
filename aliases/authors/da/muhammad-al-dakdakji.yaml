id: muhammad-al-dakdakji
name:
  ar: محمد الدكدكجي
  en: Muhammad al-Dakdakji
born: 1080
died: 1131
prominence: 1
school: hanafi
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - محمد بن إبراهيم بن محمد بن إبراهيم
  nisba:
    - التركماني
    - الدمشقي
sources:
  - work: kahhala
    at: 8/214
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/315
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
