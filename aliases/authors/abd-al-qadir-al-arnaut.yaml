id: abd-al-qadir-al-arnaut
name:
  ar: عبد القادر الأرناؤوط
  en: Abd al-Qadir al-Arna'ut
died: 1425
prominence: 3
aliases:
  nisba:
    - الأرناؤوط
    - الأرنؤوط
review:
  status: model-labelled
