id: ahmad-al-bujayrimi
name:
  ar: أحمد البجيرمي
  en: Ahmad al-Bujayrimi
died: 1197
prominence: 1
school: shafii
fields:
  - jurist
  - traditionist
regions:
  - egypt
aliases:
  full:
    - أحمد بن أحمد بن أحمد بن جمعة
  nisba:
    - البجيرمي
    - المصري
sources:
  - work: kahhala
    at: 1/145
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/180
    for:
      - name
      - died
      - school
review:
  status: model-labelled
