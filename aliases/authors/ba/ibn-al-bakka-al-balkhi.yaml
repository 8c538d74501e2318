id: ibn-al-bakka-al-balkhi
name:
  ar: ابن البكاء البلخي
  en: Ibn al-Bakka al-Balkhi
died: after 993
prominence: 1
school: hanafi
fields:
  - litterateur
aliases:
  full:
    - عبد المعين بن أحمد بن أبي الفتح
  nisba:
    - البلخي
    - الشاذلي
sources:
  - work: kahhala
    at: 6/178
    for:
      - name
      - school
    says:
      died: alive in 993
  - work: hadiyya
    at: 1/623
    for:
      - name
review:
  status: model-labelled
