id: musa-al-amasi
name:
  ar: موسى الأماسي
  en: Musa al-Amasi
died: 938
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - موسى بن موسى
  laqab:
    - مصلح الدين
  nisba:
    - الأماسي
sources:
  - work: kahhala
    at: 13/48
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/481
    for:
      - name
      - died
      - school
review:
  status: model-labelled
