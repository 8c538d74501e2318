id: hamid-qalandar
name:
  ar: حميد قلندر
  en: Hamid Qalandar
died: 8th century
prominence: 1
fields:
  - sufi
  - poet
regions:
  - south-asia
aliases:
  nisba:
    - الدهلوي
ids:
  tdv: hamid-kalender
sources:
  - work: tdv
    at: hamid-kalender
    for:
      - name
    says:
      died: 761
review:
  status: model-labelled
