id: mubarak-al-nakuri
name:
  ar: مبارك الناكوري
  en: Mubarak al-Nakuri
died: 1001
prominence: 1
school: hanafi
fields:
  - exegete
regions:
  - south-asia
aliases:
  known-as:
    - مبارك الأكبر آبادي
  nisba:
    - الهندي
  regional:
    - Mubarak Nagori
sources:
  - work: kahhala
    at: 8/175
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/3
    for:
      - name
      - died
      - school
review:
  status: model-labelled
