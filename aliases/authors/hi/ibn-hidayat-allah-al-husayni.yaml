id: ibn-hidayat-allah-al-husayni
name:
  ar: ابن هداية الله الحسيني
  en: Ibn Hidayat Allah al-Husayni
  translit: Ibn Hidāyat Allāh al-Ḥusaynī
died: 1014
prominence: 2
school: shafii
fields:
  - jurist
  - historian
aliases:
  full:
    - أبو بكر بن هداية الله
  nisba:
    - الكوراني
    - المريواني
ids:
  openiti: 1014IbnHidayaHusayni
  tdv: musannif
sources:
  - work: kahhala
    at: 3/77
    for:
      - name
      - died
  - work: openiti
    at: 1014IbnHidayaHusayni
    for:
      - name
      - died
  - work: tdv
    at: musannif
    for:
      - name
      - died
review:
  status: model-labelled
