id: muhammad-ibn-isa-al-jazairi
name:
  ar: محمد بن عيسى الجزائري
  en: Muhammad ibn Isa al-Jaza'iri
died: 1310
prominence: 1
school: maliki
fields:
  - litterateur
regions:
  - maghrib
  - ifriqiya
aliases:
  full:
    - محمد بن عيسى
  nisba:
    - الجزائري
    - التونسي
sources:
  - work: kahhala
    at: 11/104
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/391
    for:
      - name
      - died
      - school
review:
  status: model-labelled
