id: sadr-al-sharia-al-mahbubi
name:
  ar: صدر الشريعة المحبوبي
  en: Sadr al-Shari'a al-Mahbubi
  translit: Ṣadr al-Sharīʻah al-Maḥbūbī
died: 747
prominence: 3
school: hanafi
tradition: sunni
theology: maturidi
fields:
  - jurist
  - legal-theorist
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
  - work: kahhala
    at: 6/246
    for:
      - name
      - school
    says:
      died: alive in 747
  - work: hadiyya
    at: 1/649
    for:
      - name
      - died
      - school
  - work: tdv
    at: sadrusseria
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
