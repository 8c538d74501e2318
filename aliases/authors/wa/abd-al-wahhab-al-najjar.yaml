id: abd-al-wahhab-al-najjar
name:
  ar: عبد الوهاب النجار
  en: Abd al-Wahhab al-Najjar
  translit: ʻAbd al-Wahhāb al-Najjār
born: 1278
died: 1360
prominence: 2
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - عبد الوهاب بن أحمد
sources:
  - work: kahhala
    at: 6/220
    for:
      - name
      - born
      - died
review:
  status: model-labelled
