id: muhammad-ibn-abi-al-qasim-al-mashaddali
name:
  ar: محمد بن أبي القاسم المشدالي
  en: Muhammad ibn Abi al-Qasim al-Mashaddali
died: 866
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - maghrib
aliases:
  full:
    - محمد بن أبي القاسم بن محمد بن عبد الصمد
  nisba:
    - البجائي
sources:
  - work: kahhala
    at: 11/144
    for:
      - name
      - died
review:
  status: model-labelled
