id: sadr-al-sharia-al-mahbubi
name:
  ar: صدر الشريعة المحبوبي
  en: Sadr al-Shari'a al-Mahbubi
  translit: Ṣadr al-Sharīʻah al-Maḥbūbī
died: 747
prominence: 3
school: hanafi
tradition: sunni
regions:
  - central-asia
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
  openiti: 0747IbnMascudMahbubiBukhari
  viaf: "106984322"
  tdv: sadrusseria
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
