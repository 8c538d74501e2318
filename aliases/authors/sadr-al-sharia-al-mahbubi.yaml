id: sadr-al-sharia-al-mahbubi
name:
  ar: صدر الشريعة المحبوبي
  en: Sadr al-Shari'a al-Mahbubi
died: 747
prominence: 3
aliases:
  known-as:
    - صدر الشريعة
    - صدر الشريعة الأصغر
    - صدر الشريعة الثاني
    - المحبوبي صدر الشريعة الأصغر
  full:
    - عبيد الله بن مسعود
  laqab:
    - صدر الشريعة
  nisba:
    - المحبوبي
    - البخاري
    - الحنفي
ids:
  shamela: 1190
review:
  status: model-labelled
