id: talha-ibn-isa-al-hattar
name:
  ar: طلحة بن عيسى الهتار
  en: Talha ibn Isa al-Hattar
died: 780
prominence: 1
fields:
  - sufi
regions:
  - yemen
aliases:
  full:
    - طلحة بن عيسى بن إبراهيم بن أبي بكر
  nisba:
    - اليمني
sources:
  - work: kahhala
    at: 5/42
    for:
      - name
      - died
  - work: hadiyya
    at: 1/433
    for:
      - name
      - died
review:
  status: model-labelled
