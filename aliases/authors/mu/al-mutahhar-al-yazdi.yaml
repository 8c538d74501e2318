id: al-mutahhar-al-yazdi
name:
  ar: المطهر اليزدي
  en: al-Mutahhar al-Yazdi
died: 591
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - المطهر بن الحسين بن سعد بن علي
  kunya:
    - أبو سعد
  nisba:
    - اليزدي
sources:
  - work: kahhala
    at: 12/294
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/462
    for:
      - name
      - died
      - school
review:
  status: model-labelled
