id: rukn-al-din-al-qirimi
name:
  ar: ركن الدين القريمي
  en: Rukn al-Din al-Qirimi
died: 783
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - أحمد بن محمد بن عبد المؤمن
  laqab:
    - ركن الدين
  nisba:
    - القريمي
sources:
  - work: kahhala
    at: 2/125
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/114
    for:
      - name
      - school
review:
  status: model-labelled
