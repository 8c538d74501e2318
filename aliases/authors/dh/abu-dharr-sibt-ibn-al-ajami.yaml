id: abu-dharr-sibt-ibn-al-ajami
name:
  ar: أبو ذر سبط ابن العجمي
  en: Abu Dharr Sibt Ibn al-Ajami
born: 818
died: 884
prominence: 1
regions:
  - syria
aliases:
  full:
    - أحمد بن إبراهيم بن محمد بن خليل
  laqab:
    - موفق الدين
  nisba:
    - الحلبي
ids:
  shamela: 1943
  openiti: 0884AbuDharrSibtIbnCajami
  tdv: ebu-zer-el-halebi
sources:
  - work: kahhala
    at: 1/142
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/134
    for:
      - name
      - died
  - work: zirikli
    at: أحمد أبو ذر
    for:
      - born
      - died
  - work: tdv
    at: ebu-zer-el-halebi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
