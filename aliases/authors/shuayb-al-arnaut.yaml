id: shuayb-al-arnaut
name:
  ar: شعيب الأرناؤوط
  en: Shu'ayb al-Arna'ut
died: 1438
prominence: 3
aliases:
  known-as:
    - شعيب الأرنؤوط
    - الأرناؤوط
  full:
    - شعيب بن محرم
  nisba:
    - الأرناؤوط
    - الأرنؤوط
review:
  status: model-labelled
