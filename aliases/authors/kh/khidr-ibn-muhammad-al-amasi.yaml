id: khidr-ibn-muhammad-al-amasi
name:
  ar: خضر بن محمد الأماسي
  en: Khidr ibn Muhammad al-Amasi
died: 11th century
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - خضر بن محمد
  nisba:
    - الأماسي
sources:
  - work: kahhala
    at: 4/102
    for:
      - name
    says:
      died: 1100
  - work: hadiyya
    at: 1/347
    for:
      - name
      - school
    says:
      died: 1100
review:
  status: model-labelled
