id: muhammad-ibn-muluka
name:
  ar: محمد بن ملوكة
  en: Muhammad ibn Muluka
  translit: Muḥammad ibn Mulūkah
died: 1276
prominence: 1
school: maliki
regions:
  - ifriqiya
aliases:
  nisba:
    - التونسي
sources:
  - work: kahhala
    at: 10/88
    for:
      - name
      - died
review:
  status: model-labelled
