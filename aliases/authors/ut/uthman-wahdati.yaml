id: uthman-wahdati
name:
  ar: عثمان وحدتي
  en: Uthman Wahdati
died: 1130 or 1135
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - عثمان بن عبد الله
sources:
  - work: kahhala
    at: 6/258
    for:
      - name
      - school
    says:
      died: 1130
  - work: hadiyya
    at: 1/658
    for:
      - name
      - school
    says:
      died: 1130
review:
  status: model-labelled
