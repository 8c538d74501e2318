id: husam-al-din-al-abiwardi
name:
  ar: حسام الدين الأبيوردي
  en: Husam al-Din al-Abiwardi
born: 761
died: 816
prominence: 1
school: shafii
fields:
  - rhetorician
aliases:
  full:
    - حسن بن علي
  kunya:
    - أبو محمد
  laqab:
    - حسام الدين
  nisba:
    - السرخسي
    - الأبيوردي
sources:
  - work: kahhala
    at: 3/250
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/287
    for:
      - name
      - died
      - school
review:
  status: model-labelled
