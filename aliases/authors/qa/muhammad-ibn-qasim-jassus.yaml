id: muhammad-ibn-qasim-jassus
name:
  ar: محمد بن قاسم جسوس
  en: Muhammad ibn Qasim Jassus
died: 1182
prominence: 2
school: maliki
fields:
  - jurist
  - traditionist
regions:
  - morocco
aliases:
  full:
    - محمد بن قاسم
  nisba:
    - الفاسي
sources:
  - work: kahhala
    at: 11/259
    for:
      - name
      - school
    says:
      died: 1142
  - work: hadiyya
    at: 2/320
    for:
      - name
      - school
    says:
      died: about 1142
review:
  status: model-labelled
