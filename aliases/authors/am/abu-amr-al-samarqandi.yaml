id: abu-amr-al-samarqandi
name:
  ar: أبو عمرو السمرقندي
  en: Abu Amr al-Samarqandi
died: 345
prominence: 1
aliases:
  full:
    - عثمان بن محمد بن أحمد
  kunya:
    - أبو عمرو
  nisba:
    - السمرقندي
    - المصري
    - الحذاء
ids:
  shamela: 516
  openiti: 0345IbnMuhammadSamarqandi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
