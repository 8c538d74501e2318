id: ibn-shuqayr-al-nahwi
name:
  ar: ابن شقير النحوي
  en: Ibn Shuqayr al-Nahwi
  translit: Ibn Shuqayr al-Naḥwī
died: 317
prominence: 1
fields:
  - grammarian
regions:
  - iraq
aliases:
  full:
    - أحمد بن الحسن
  kunya:
    - أبو بكر
ids:
  openiti: 0317IbnShuqayr
sources:
  - work: openiti
    at: 0317IbnShuqayr
    for:
      - name
      - died
review:
  status: model-labelled
