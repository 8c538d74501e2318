id: husayn-al-khalkhali
name:
  ar: حسين الخلخالي
  en: Husayn al-Khalkhali
died: 1014
prominence: 1
fields:
  - theologian
aliases:
  full:
    - حسين بن حسن
  nisba:
    - الحسيني
    - الخلخالي
sources:
  - work: kahhala
    at: 3/319
    for:
      - name
      - died
  - work: hadiyya
    at: 1/321
    for:
      - name
      - died
review:
  status: model-labelled
