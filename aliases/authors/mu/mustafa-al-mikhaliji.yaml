id: mustafa-al-mikhaliji
name:
  ar: مصطفى الميخاليجي
  en: Mustafa al-Mikhaliji
born: 1253
died: about 1300
prominence: 1
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - مصطفى بن مصطفى
  nisba:
    - الرومي
    - الميخاليجي
sources:
  - work: kahhala
    at: 12/287
    for:
      - name
      - born
      - school
    says:
      died: 1300
  - work: hadiyya
    at: 2/459
    for:
      - name
      - born
    says:
      died: 1300
review:
  status: model-labelled
