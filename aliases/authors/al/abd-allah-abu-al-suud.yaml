id: abd-allah-abu-al-suud
name:
  ar: عبد الله أبو السعود
  en: Abd Allah Abu al-Su'ud
  translit: ʻAbd Allāh Abū al-Suʻūd
born: 1236
died: 1295
prominence: 2
fields:
  - translator
  - historian
regions:
  - egypt
aliases:
  full:
    - عبد الله بن عبد الله
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 6/78
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/491
    for:
      - name
      - born
      - died
review:
  status: model-labelled
