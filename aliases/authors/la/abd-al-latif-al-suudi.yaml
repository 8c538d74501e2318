id: abd-al-latif-al-suudi
name:
  ar: عبد اللطيف السعودي
  en: Abd al-Latif al-Su'udi
died: 736
prominence: 1
fields:
  - sufi
regions:
  - egypt
aliases:
  full:
    - عبد اللطيف بن عبد الله
  nisba:
    - السعودي
sources:
  - work: kahhala
    at: 6/12
    for:
      - name
      - died
  - work: hadiyya
    at: 1/616
    for:
      - name
      - died
review:
  status: model-labelled
