id: abu-umar-al-zahid
name:
  ar: أبو عمر الزاهد
  en: Abu Umar al-Zahid
born: 261
died: 345
prominence: 2
regions:
  - iraq
teachers:
  - thalab
aliases:
  known-as:
    - غلام ثعلب
  full:
    - محمد بن عبد الواحد بن أبي هاشم
  kunya:
    - أبو عمر
  laqab:
    - المطرز
  nisba:
    - الباوردي
ids:
  shamela: 1758
  openiti: 0345IbnCabdWahidGhulamThaclab
  tdv: gulamu-saleb
sources:
  - work: kahhala
    at: 10/266
    for:
      - born
      - died
  - work: hadiyya
    at: 2/42
    for:
      - name
      - born
      - died
  - work: tdv
    at: gulamu-saleb
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
