id: ali-ibn-al-haffaf-al-jazairi
name:
  ar: علي ابن الحفاف الجزائري
  en: Ali Ibn al-Haffaf al-Jaza'iri
died: 1307
prominence: 1
school: maliki
fields:
  - jurist
  - reciter
regions:
  - maghrib
aliases:
  full:
    - علي بن عبد الرحمن بن محمد
sources:
  - work: kahhala
    at: 7/120
    for:
      - name
      - died
  - work: hadiyya
    at: 1/778
    for:
      - name
      - died
      - school
review:
  status: model-labelled
