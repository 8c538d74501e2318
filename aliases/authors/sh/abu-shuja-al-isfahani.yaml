id: abu-shuja-al-isfahani
name:
  ar: أبو شجاع الأصفهاني
  en: Abu Shuja al-Isfahani
  translit: Abū Shujāʻ al-Iṣfahānī
born: 533
died: 593
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
regions:
  - iraq
aliases:
  known-as:
    - أبو شجاع
    - القاضي أبو شجاع
  full:
    - أحمد بن الحسين بن أحمد
  kunya:
    - أبو شجاع
  laqab:
    - شهاب الدين
  nisba:
    - الأصفهاني
    - الأصبهاني
    - الشافعي
ids:
  shamela: 1264
  openiti: 0593IbnHusaynShihabDinIsbahani
  wikidata: Q131388216
sources:
  - work: kahhala
    at: 1/199
    for:
      - name
      - died
  - work: zirikli
    at: أبو شجاع
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
