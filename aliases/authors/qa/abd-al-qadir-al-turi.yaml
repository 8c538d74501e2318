id: abd-al-qadir-al-turi
name:
  ar: عبد القادر الطوري
  en: Abd al-Qadir al-Turi
died: after 1026
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - عبد القادر بن عثمان
  nisba:
    - القاهري
sources:
  - work: kahhala
    at: 5/293
    for:
      - name
      - school
    says:
      died: alive in 1026
  - work: hadiyya
    at: 1/599
    for:
      - name
      - school
    says:
      died: 1026
review:
  status: model-labelled
