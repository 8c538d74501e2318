id: muhammad-ibn-salih-al-kilani
name:
  ar: محمد بن صالح الكيلاني
  en: Muhammad ibn Salih al-Kilani
born: 1173
died: 1244
prominence: 1
school: hanafi
regions:
  - syria
aliases:
  full:
    - محمد بن صالح بن عبد القادر بن إبراهيم بن شرف الدين
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 10/83
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
