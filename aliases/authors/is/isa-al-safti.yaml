id: isa-al-safti
name:
  ar: عيسى السفطي
  en: Isa al-Safti
died: 1143
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - عيسى بن عيسى
  nisba:
    - السفطي
    - البحيري
sources:
  - work: kahhala
    at: 8/30
    for:
      - name
      - school
    says:
      died: alive in 1131
  - work: hadiyya
    at: 1/811
    for:
      - name
      - died
      - school
review:
  status: model-labelled
