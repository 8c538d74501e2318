id: abd-al-rahman-al-sharshimi
name:
  ar: عبد الرحمن الشرشيمي
  en: Abd al-Rahman al-Sharshimi
died: 1309
prominence: 1
fields:
  - theologian
aliases:
  full:
    - عبد الرحمن بن سيد
  nisba:
    - الشرشيمي
sources:
  - work: kahhala
    at: 5/140
    for:
      - name
      - died
  - work: hadiyya
    at: 1/558
    for:
      - name
      - died
review:
  status: model-labelled
