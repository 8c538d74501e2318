id: muhammad-ibn-umar-al-kufayri
name:
  ar: محمد بن عمر الكفيري
  en: Muhammad ibn Umar al-Kufayri
born: 1043
died: 1130
prominence: 1
school: hanafi
fields:
  - jurist
  - grammarian
regions:
  - syria
aliases:
  full:
    - محمد بن عمر بن عبد القادر بن محمد
  nisba:
    - الكفيري
    - الدمشقي
sources:
  - work: kahhala
    at: 11/85
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/314
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
