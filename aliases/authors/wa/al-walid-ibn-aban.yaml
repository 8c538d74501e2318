id: al-walid-ibn-aban
name:
  ar: الوليد بن أبان
  en: al-Walid ibn Aban
died: 310
prominence: 1
fields:
  - traditionist
  - exegete
regions:
  - iran
aliases:
  full:
    - الوليد بن أبان بن بونة
  kunya:
    - أبو العباس
  nisba:
    - الأصبهاني
    - البوني
sources:
  - work: kahhala
    at: 13/169
    for:
      - name
      - died
review:
  status: model-labelled
