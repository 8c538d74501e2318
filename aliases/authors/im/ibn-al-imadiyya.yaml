id: ibn-al-imadiyya
name:
  ar: ابن العمادية
  en: Ibn al-Imadiyya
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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
