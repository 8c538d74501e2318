id: ahmad-al-akhsasi
name:
  ar: أحمد الأخصاصي
  en: Ahmad al-Akhsasi
died: 889
prominence: 1
school: shafii
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - أحمد بن محمد بن محمد
  laqab:
    - شهاب الدين
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 2/149
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/135
    for:
      - name
      - died
      - school
review:
  status: model-labelled
