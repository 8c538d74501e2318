id: ibn-zayd-al-hanbali
name:
  ar: ابن زيد الحنبلي
  en: Ibn Zayd al-Hanbali
  translit: Ibn Zayd al-Ḥanbalī
died: 870
prominence: 1
school: hanbali
regions:
  - syria
aliases:
  full:
    - أحمد بن محمد
  laqab:
    - شهاب الدين
  nisba:
    - الموصلي
    - الدمشقي
sources:
  - work: kahhala
    at: 2/65
    for:
      - name
      - died
  - work: hadiyya
    at: 1/132
    for:
      - name
      - died
review:
  status: model-labelled
