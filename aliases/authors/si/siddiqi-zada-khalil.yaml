id: siddiqi-zada-khalil
name:
  ar: صديقي زاده خليل
  en: Siddiqi Zada Khalil
died: 1172
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - خليل بن أحمد
  nisba:
    - الصديقي
    - البكري
    - الرومي
sources:
  - work: kahhala
    at: 4/112
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/355
    for:
      - name
      - died
      - school
review:
  status: model-labelled
