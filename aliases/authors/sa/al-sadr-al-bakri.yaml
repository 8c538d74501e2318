id: al-sadr-al-bakri
name:
  ar: الصدر البكري
  en: al-Sadr al-Bakri
died: 656
prominence: 1
aliases:
  full:
    - الحسن بن محمد بن محمد
  kunya:
    - أبو علي
  laqab:
    - صدر الدين
  nisba:
    - البكري
ids:
  shamela: 1852
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
