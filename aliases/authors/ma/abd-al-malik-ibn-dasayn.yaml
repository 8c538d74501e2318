id: abd-al-malik-ibn-dasayn
name:
  ar: عبد الملك بن دعسين
  en: Abd al-Malik ibn Da'sayn
born: 952
died: 1006
prominence: 1
fields:
  - grammarian
  - litterateur
regions:
  - yemen
aliases:
  full:
    - عبد الملك بن عبد السلام بن عبد الحفيظ بن عبد الله
  nisba:
    - الأموي
    - القرشي
    - اليمني
sources:
  - work: kahhala
    at: 6/183
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/627
    for:
      - name
      - died
review:
  status: model-labelled
