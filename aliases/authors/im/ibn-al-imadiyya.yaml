id: ibn-al-imadiyya
name:
  ar: ابن العمادية
  en: Ibn al-Imadiyya
born: 607
died: 673
prominence: 1
school: shafii
regions:
  - egypt
aliases:
  full:
    - منصور بن سليم
  kunya:
    - أبو المظفر
  laqab:
    - وجيه الدين
  nisba:
    - الإسكندراني
ids:
  shamela: 425
  tdv: mansur-b-selim
sources:
  - work: kahhala
    at: 13/14
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/474
    for:
      - born
      - died
      - school
  - work: tdv
    at: mansur-b-selim
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
