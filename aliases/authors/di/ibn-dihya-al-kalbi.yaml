id: ibn-dihya-al-kalbi
name:
  ar: ابن دحية الكلبي
  en: Ibn Dihya al-Kalbi
born: 544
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
  - work: kahhala
    at: 7/280
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/786
    for:
      - died
    says:
      born: 548
  - work: zirikli
    at: ابن دحية الكلبي
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-dihye-el-kelbi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
