id: aman-allah-al-banarasi
name:
  ar: أمان الله البنارسي
  en: Aman Allah al-Banarasi
died: 1133
prominence: 2
school: hanafi
fields:
  - legal-theorist
regions:
  - south-asia
aliases:
  full:
    - أمان الله بن نور الله بن حسين
  nisba:
    - البنارسي
    - الهندي
sources:
  - work: kahhala
    at: 2/318
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/227
    for:
      - name
      - died
      - school
review:
  status: model-labelled
