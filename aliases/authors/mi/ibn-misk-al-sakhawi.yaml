id: ibn-misk-al-sakhawi
name:
  ar: ابن مسك السخاوي
  en: Ibn Misk al-Sakhawi
born: 1025
prominence: 1
school: shafii
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - عبد الرحمن بن أحمد بن عبد الرحمن
  laqab:
    - زين الدين
  nisba:
    - السخاوي
sources:
  - work: kahhala
    at: 5/119
    for:
      - name
      - born
      - school
    says:
      died: 1123
  - work: hadiyya
    at: 1/552
    for:
      - name
      - born
      - school
    says:
      died: 1123
review:
  status: model-labelled
