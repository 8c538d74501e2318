id: isa-ibn-umar-al-thaqafi
name:
  ar: عيسى بن عمر الثقفي
  en: Isa ibn Umar al-Thaqafi
  translit: ʻĪsá ibn ʻUmar al-Thaqafī
died: 149
prominence: 2
fields:
  - grammarian
  - reciter
regions:
  - iraq
aliases:
  full:
    - عيسى بن عمر
  nisba:
    - البصري
ids:
  tdv: isa-b-omer-es-sekafi
sources:
  - work: kahhala
    at: 8/29
    for:
      - name
      - died
  - work: hadiyya
    at: 1/805
    for:
      - name
      - died
  - work: tdv
    at: isa-b-omer-es-sekafi
    for:
      - name
      - died
review:
  status: model-labelled
