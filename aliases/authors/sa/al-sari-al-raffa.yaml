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
  - work: kahhala
    at: 4/208
    for:
      - name
  - work: hadiyya
    at: 1/383
    for:
      - name
      - died
  - work: zirikli
    at: السري الرفاء
    for:
      - name
    says:
      died: 366
  - work: tdv
    at: seri-er-reffa
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
