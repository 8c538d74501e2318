id: abd-al-wahhab-ibn-muhammad-al-fami
name:
  ar: عبد الوهاب بن محمد الفامي
  en: Abd al-Wahhab ibn Muhammad al-Fami
  translit: ʻAbd al-Wahhāb ibn Muḥammad al-Fāmī
born: 414
died: 500
prominence: 1
school: shafii
fields:
  - jurist
aliases:
  full:
    - عبد الوهاب بن محمد
  kunya:
    - أبو محمد
  nisba:
    - الشيرازي
sources:
  - work: kahhala
    at: 6/229
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/637
    for:
      - name
      - born
      - died
review:
  status: model-labelled
