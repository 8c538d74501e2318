id: hilal-al-ray
name:
  ar: هلال الرأي
  en: Hilal al-Ra'y
  translit: Hilāl al-Raʼy
died: 245
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - هلال بن يحيى بن مسلم
  nisba:
    - البصري
ids:
  tdv: hilal-b-yahya
sources:
  - work: tdv
    at: hilal-b-yahya
    for:
      - name
      - died
  - work: kahhala
    at: 13/152
    for:
      - name
      - died
  - work: hadiyya
    at: 2/510
    for:
      - name
      - died
review:
  status: model-labelled
