id: fayd-allah-shukri
name:
  ar: فيض الله شكري
  en: Fayd Allah Shukri
died: 1229
prominence: 1
school: hanafi
fields:
  - preacher
  - reciter
regions:
  - anatolia
aliases:
  full:
    - فيض الله بن مصطفى
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 8/86
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/824
    for:
      - name
      - died
      - school
review:
  status: model-labelled
