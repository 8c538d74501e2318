id: muhammad-asad-al-istanbuli
name:
  ar: محمد أسعد الإستانبولي
  en: Muhammad As'ad al-Istanbuli
died: 1264
prominence: 2
school: hanafi
fields:
  - historian
regions:
  - anatolia
aliases:
  full:
    - محمد أسعد بن أحمد
  nisba:
    - الإستانبولي
    - الرومي
  regional:
    - Sahaflar Şeyhizâde Esad Efendi
sources:
  - work: kahhala
    at: 9/46
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/372
    for:
      - name
      - died
      - school
review:
  status: model-labelled
