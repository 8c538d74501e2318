id: yusuf-ibn-abd-al-fattah-al-tabatabai
name:
  ar: يوسف بن عبد الفتاح الطباطبائي
  en: Yusuf ibn Abd al-Fattah al-Tabataba'i
born: 1167
died: 1242
prominence: 1
tradition: twelver
fields:
  - jurist
regions:
  - iran
aliases:
  full:
    - يوسف بن عبد الفتاح بن عطاء
  nisba:
    - الطباطبائي
sources:
  - work: kahhala
    at: 13/310
    for:
      - name
      - born
      - died
review:
  status: model-labelled
