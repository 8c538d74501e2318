id: abd-allah-ibn-isa-al-kawkabani
name:
  ar: عبد الله بن عيسى الكوكباني
  en: Abd Allah ibn Isa al-Kawkabani
born: 1175
died: 1224
prominence: 1
fields:
  - historian
  - litterateur
regions:
  - yemen
aliases:
  full:
    - عبد الله بن عيسى بن محمد بن الحسين بن عبد القادر
  nisba:
    - الحسني
    - الكوكباني
    - اليماني
sources:
  - work: kahhala
    at: 6/99
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/488
    for:
      - name
      - died
review:
  status: model-labelled
