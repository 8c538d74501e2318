id: gisu-daraz
name:
  ar: گيسو دراز
  en: Gisu Daraz
  translit: Gīsū Darāz
born: 721
died: 825
prominence: 2
fields:
  - sufi
regions:
  - south-asia
aliases:
  full:
    - محمد بن يوسف
  kunya:
    - أبو الفتح
  laqab:
    - صدر الدين
  nisba:
    - الحسيني
    - الدهلوي
ids:
  tdv: gisudiraz
sources:
  - work: kahhala
    at: 12/130
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/184
    for:
      - name
      - born
      - died
  - work: tdv
    at: gisudiraz
    for:
      - name
      - died
review:
  status: model-labelled
