id: ibn-al-raddad
name:
  ar: ابن الرداد
  en: Ibn al-Raddad
  translit: Ibn al-Raddād
born: 748
died: 821
prominence: 2
school: shafii
fields:
  - sufi
regions:
  - yemen
aliases:
  full:
    - أحمد بن أبي بكر بن محمد
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - الزبيدي
sources:
  - work: kahhala
    at: 1/178
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/122
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_f3952
    for:
      - name
review:
  status: model-labelled
