id: muhammad-ibn-habib
name:
  ar: محمد بن حبيب البغدادي
  en: Muhammad ibn Habib al-Baghdadi
died: 245
prominence: 2
aliases:
  known-as:
    - محمد بن حبيب
    - ابن حبيب
  full:
    - محمد بن حبيب بن أمية
  kunya:
    - أبو جعفر
  nisba:
    - البغدادي
    - الهاشمي
ids:
  shamela: 717
  openiti: 0245MuhammadIbnHabib
  wikidata: Q16119234
  tdv: muhammed-b-habib
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
