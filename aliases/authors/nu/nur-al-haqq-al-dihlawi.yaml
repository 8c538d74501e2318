id: nur-al-haqq-al-dihlawi
name:
  ar: نور الحق الدهلوي
  en: Nur al-Haqq al-Dihlawi
died: 1073
prominence: 2
school: hanafi
fields:
  - traditionist
  - historian
regions:
  - south-asia
aliases:
  full:
    - نور الحق بن عبد الحق
  nisba:
    - الدهلوي
    - الهندي
sources:
  - work: kahhala
    at: 13/120
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/499
    for:
      - name
      - died
      - school
review:
  status: model-labelled
