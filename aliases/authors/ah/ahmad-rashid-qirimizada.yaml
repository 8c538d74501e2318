id: ahmad-rashid-qirimizada
name:
  ar: أحمد رشيد قريمي زاده
  en: Ahmad Rashid Qirimizada
died: 1279
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - أحمد رشيد بن محمد
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 1/222
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/189
    for:
      - name
      - died
      - school
review:
  status: model-labelled
