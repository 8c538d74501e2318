id: hibat-allah-al-tarazi
name:
  ar: هبة الله الطرازي
  en: Hibat Allah al-Tarazi
born: 671
died: 733
prominence: 2
school: hanafi
fields:
  - jurist
  - legal-theorist
regions:
  - central-asia
  - egypt
aliases:
  full:
    - هبة الله بن أحمد بن معلى بن محمود
  laqab:
    - شجاع الدين
  nisba:
    - الطرازي
    - التركستاني
sources:
  - work: kahhala
    at: 13/134
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
