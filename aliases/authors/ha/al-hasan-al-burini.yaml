id: al-hasan-al-burini
name:
  ar: الحسن البوريني
  en: al-Hasan al-Burini
  translit: al-Ḥasan al-Būrīnī
born: 963
died: 1024
prominence: 2
school: shafii
fields:
  - historian
  - poet
regions:
  - syria
aliases:
  full:
    - الحسن بن محمد بن محمد
  kunya:
    - أبو الضياء
  laqab:
    - بدر الدين
  nisba:
    - الصفوري
    - الدمشقي
ids:
  tdv: burini
sources:
  - work: kahhala
    at: 3/289
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/291
    for:
      - name
      - born
      - died
  - work: tdv
    at: burini
    for:
      - name
      - died
  - work: fihrist
    at: person_39230513
    for:
      - name
review:
  status: model-labelled
