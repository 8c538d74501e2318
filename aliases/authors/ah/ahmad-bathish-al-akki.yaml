id: ahmad-bathish-al-akki
name:
  ar: أحمد بطحيش العكي
  en: Ahmad Bathish al-Akki
died: 1147
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - palestine
aliases:
  full:
    - أحمد بن بكر بن أحمد
  nisba:
    - العكي
sources:
  - work: kahhala
    at: 1/175
    for:
      - name
      - died
  - work: hadiyya
    at: 1/172
    for:
      - name
      - died
      - school
review:
  status: model-labelled
