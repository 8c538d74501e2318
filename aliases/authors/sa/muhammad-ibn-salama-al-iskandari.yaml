id: muhammad-ibn-salama-al-iskandari
name:
  ar: محمد بن سلامة الإسكندري
  en: Muhammad ibn Salama al-Iskandari
  translit: Muḥammad ibn Salāmah al-Iskandarī
died: 1149
prominence: 1
school: maliki
aliases:
  full:
    - محمد بن سلامة بن إبراهيم
sources:
  - work: kahhala
    at: 10/42
    for:
      - name
      - died
  - work: hadiyya
    at: 2/322
    for:
      - name
      - died
review:
  status: model-labelled
