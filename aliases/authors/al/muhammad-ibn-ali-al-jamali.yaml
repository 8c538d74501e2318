id: muhammad-ibn-ali-al-jamali
name:
  ar: محمد بن علي الجمالي
  en: Muhammad ibn Ali al-Jamali
died: after 1129
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - maghrib
aliases:
  full:
    - محمد بن علي
  nisba:
    - الجمالي
    - المغربي
sources:
  - work: kahhala
    at: 10/314
    for:
      - name
      - school
    says:
      died: alive in 1129
  - work: hadiyya
    at: 2/314
    for:
      - name
      - school
review:
  status: model-labelled
