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
  - work: kahhala
    at: 9/174
    for:
      - name
      - died
  - work: hadiyya
    at: 2/14
    for:
      - name
      - died
  - work: zirikli
    at: ابن حبيب
    for:
      - name
      - died
  - work: tdv
    at: muhammed-b-habib
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
