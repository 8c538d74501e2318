id: abu-bakr-al-dhakwani
name:
  ar: أبو بكر الذكواني
  en: Abu Bakr al-Dhakwani
  translit: Abū Bakr al-Dhakwānī
born: 333
died: 419
prominence: 1
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - محمد بن أحمد بن عبد الرحمن
  nisba:
    - الأصبهاني
ids:
  openiti: 0419IbnCaliHamadani
sources:
  - work: kahhala
    at: 8/275
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0419IbnCaliHamadani
    for:
      - name
      - died
review:
  status: model-labelled
