id: abd-al-mawla-al-dimyati
name:
  ar: عبد المولى الدمياطي
  en: Abd al-Mawla al-Dimyati
died: after 1236
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - عبد المولى بن عبد الله بن عبد القادر
  nisba:
    - المغربي
    - الدمياطي
sources:
  - work: kahhala
    at: 6/196
    for:
      - name
      - school
    says:
      died: alive in 1236
  - work: hadiyya
    at: 1/630
    for:
      - name
      - school
    says:
      died: after 1238
review:
  status: model-labelled
