id: hamza-ibn-yusuf-al-hamawi
name:
  ar: حمزة بن يوسف الحموي
  en: Hamza ibn Yusuf al-Hamawi
died: 670
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - حمزة بن يوسف بن سعيد
  kunya:
    - أبو العلاء
  laqab:
    - موفق الدين
  nisba:
    - التنوخي
    - الحموي
sources:
  - work: kahhala
    at: 4/82
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/337
    for:
      - name
      - died
      - school
review:
  status: model-labelled
