id: abu-yaqub-al-abiwardi
name:
  ar: أبو يعقوب الأبيوردي
  en: Abu Ya'qub al-Abiwardi
died: about 400
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - khurasan
aliases:
  full:
    - يوسف بن محمد
  kunya:
    - أبو يعقوب
  nisba:
    - الأبيوردي
sources:
  - work: kahhala
    at: 13/328
    for:
      - name
    says:
      died: 400
  - work: hadiyya
    at: 2/550
    for:
      - name
      - died
      - school
review:
  status: model-labelled
