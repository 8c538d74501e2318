id: ibn-al-zaqqaq-al-balansi
name:
  ar: ابن الزقاق البلنسي
  en: Ibn al-Zaqqaq al-Balansi
  translit: Ibn al-Zaqqāq al-Balansī
died: 528 or 530
prominence: 2
fields:
  - poet
regions:
  - andalus
aliases:
  known-as:
    - ابن الزقاق
  full:
    - علي بن عطية بن مطرف
  kunya:
    - أبو الحسن
  nisba:
    - اللخمي
ids:
  openiti: 0528IbnZaqqaqBalansi
sources:
  - work: kahhala
    at: 7/151
    for:
      - name
    says:
      died: 530
  - work: openiti
    at: 0528IbnZaqqaqBalansi
    for:
      - name
    says:
      died: 528
  - work: fihrist
    at: person_15967871
    for:
      - name
review:
  status: model-labelled
