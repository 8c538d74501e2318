id: abd-al-wahhab-al-fattani
name:
  ar: عبد الوهاب الفتني
  en: Abd al-Wahhab al-Fattani
  translit: ʻAbd al-Wahhāb al-Fattanī
died: 1117
prominence: 1
school: hanafi
fields:
  - sufi
aliases:
  full:
    - عبد الوهاب بن عبد الغني بن عبد الله
  nisba:
    - الهندي
sources:
  - work: kahhala
    at: 6/223
    for:
      - name
      - died
  - work: hadiyya
    at: 1/642
    for:
      - name
      - died
review:
  status: model-labelled
