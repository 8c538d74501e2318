id: muhammad-arif-al-munayyir
name:
  ar: محمد عارف المنير
  en: Muhammad Arif al-Munayyir
  translit: Muḥammad ʻĀrif al-Munayyir
born: 1264
died: 1342
prominence: 1
school: shafii
regions:
  - syria
aliases:
  full:
    - محمد عارف بن أحمد
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 10/114
    for:
      - name
      - born
      - died
review:
  status: model-labelled
