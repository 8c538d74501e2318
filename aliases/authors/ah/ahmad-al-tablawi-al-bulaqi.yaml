id: ahmad-al-tablawi-al-bulaqi
name:
  ar: أحمد الطبلاوي البولاقي
  en: Ahmad al-Tablawi al-Bulaqi
died: after 1080
prominence: 1
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - أحمد بن محمد
  nisba:
    - الطبلاوي
    - البولاقي
sources:
  - work: kahhala
    at: 2/113
    for:
      - name
    says:
      died: alive in 1080
  - work: hadiyya
    at: 1/162
    for:
      - name
review:
  status: model-labelled
