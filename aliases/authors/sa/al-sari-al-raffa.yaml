id: al-sari-al-raffa
name:
  ar: السري الرفاء
  en: al-Sari al-Raffa
died: 362
prominence: 2
aliases:
  full:
    - السري بن أحمد بن السري
  kunya:
    - أبو الحسن
  nisba:
    - الكندي
    - الموصلي
ids:
  shamela: 861
  openiti: 0362SariRaffa
  tdv: seri-er-reffa
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
