id: mustafa-al-aqtaghi
name:
  ar: مصطفى الآقطاغي
  en: Mustafa al-Aqtaghi
died: 1150
prominence: 1
school: hanafi
fields:
  - grammarian
regions:
  - anatolia
aliases:
  full:
    - مصطفى بن علي
  nisba:
    - الأماسي
sources:
  - work: kahhala
    at: 12/265
    for:
      - name
      - school
    says:
      died: alive before 1150
  - work: hadiyya
    at: 2/446
    for:
      - name
      - died
      - school
review:
  status: model-labelled
