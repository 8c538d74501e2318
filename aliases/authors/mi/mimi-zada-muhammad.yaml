id: mimi-zada-muhammad
name:
  ar: ميمي زاده محمد
  en: Mimi Zada Muhammad
died: about 1112
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - محمد بن الحسن
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 9/217
    for:
      - name
      - school
    says:
      died: 1112
  - work: hadiyya
    at: 2/308
    for:
      - name
      - died
      - school
review:
  status: model-labelled
