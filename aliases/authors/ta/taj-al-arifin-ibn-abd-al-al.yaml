id: taj-al-arifin-ibn-abd-al-al
name:
  ar: تاج العارفين ابن عبد العال
  en: Taj al-Arifin Ibn Abd al-Al
died: 1040
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 3/88
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/245
    for:
      - name
      - died
      - school
review:
  status: model-labelled
