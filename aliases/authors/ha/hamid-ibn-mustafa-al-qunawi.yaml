id: hamid-ibn-mustafa-al-qunawi
name:
  ar: حامد بن مصطفى القونوي
  en: Hamid ibn Mustafa al-Qunawi
died: 1098
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - حامد بن مصطفى
  nisba:
    - القونوي
    - الأقسرائي
sources:
  - work: kahhala
    at: 3/181
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/260
    for:
      - name
      - died
      - school
review:
  status: model-labelled
