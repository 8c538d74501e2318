id: ibn-dihya-al-kalbi
name:
  ar: ابن دحية الكلبي
  en: Ibn Dihya al-Kalbi
died: 633
prominence: 2
aliases:
  known-as:
    - ابن دحية
  full:
    - عمر بن الحسن بن علي
  kunya:
    - أبو الخطاب
  laqab:
    - مجد الدين
  nisba:
    - الكلبي
    - الأندلسي
ids:
  shamela: 476
  openiti: 0633IbnDihyaJumayyilKalbi
  lc: nr92028722
  tdv: ibn-dihye-el-kelbi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
