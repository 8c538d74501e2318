id: abu-dharr-sibt-ibn-al-ajami
name:
  ar: أبو ذر سبط ابن العجمي
  en: Abu Dharr Sibt Ibn al-Ajami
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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
