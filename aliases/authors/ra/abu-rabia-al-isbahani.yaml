id: abu-rabia-al-isbahani
name:
  ar: أبو ربيعة الأصبهاني
  en: Abu Rabi'a al-Isbahani
died: 3rd century
prominence: 1
fields:
  - grammarian
regions:
  - syria
aliases:
  kunya:
    - أبو ربيعة
  nisba:
    - الأصبهاني
sources:
  - work: kahhala
    at: 13/6
    for:
      - name
    says:
      died: 230
  - work: hadiyya
    at: 2/472
    for:
      - name
    says:
      died: 230
review:
  status: model-labelled
