id: aqil-ibn-umar-al-saqqaf
name:
  ar: عقيل بن عمر السقاف
  en: Aqil ibn Umar al-Saqqaf
died: 1240
prominence: 1
fields:
  - jurist
regions:
  - hijaz
aliases:
  full:
    - عقيل بن عمر
  nisba:
    - العلوي
    - المكي
sources:
  - work: kahhala
    at: 6/290
    for:
      - name
      - died
  - work: hadiyya
    at: 1/666
    for:
      - name
      - died
review:
  status: model-labelled
