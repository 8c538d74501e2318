id: abd-al-razzaq-al-kilani
name:
  ar: عبد الرزاق الكيلاني
  en: Abd al-Razzaq al-Kilani
died: 603
prominence: 1
school: hanbali
regions:
  - iraq
aliases:
  full:
    - عبد الرزاق بن عبد القادر
  laqab:
    - تاج الدين
  nisba:
    - الكيلاني
    - الجيلاني
    - البغدادي
ids:
  shamela: 553
sources:
  - work: kahhala
    at: 5/218
    for:
      - name
    says:
      died: 595
  - work: hadiyya
    at: 1/566
    for:
      - name
      - school
    says:
      died: 595
disagreements:
  - about: died
    shamela: 553
    reason: The biographers give 603.
review:
  status: model-labelled
