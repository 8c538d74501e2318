id: shaykh-zada-al-wardari
name:
  ar: شيخ زاده الوارداري
  en: Shaykh Zada al-Wardari
died: 1055
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - محمد بن علي
  nisba:
    - الوارداري
    - الرومي
sources:
  - work: kahhala
    at: 11/69
    for:
      - name
      - died
  - work: hadiyya
    at: 2/281
    for:
      - name
      - died
      - school
review:
  status: model-labelled
