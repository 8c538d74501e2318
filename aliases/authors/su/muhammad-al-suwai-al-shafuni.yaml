id: muhammad-al-suwai-al-shafuni
name:
  ar: محمد السوائي الشفوني
  en: Muhammad al-Suwa'i al-Shafuni
died: 1054
prominence: 1
school: shafii
fields:
  - preacher
regions:
  - syria
aliases:
  full:
    - محمد بن ناصر الدين
  nisba:
    - السوائي
    - الشفوني
    - الدمشقي
sources:
  - work: kahhala
    at: 12/72
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/281
    for:
      - name
      - died
      - school
review:
  status: model-labelled
