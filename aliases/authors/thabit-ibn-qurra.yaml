id: thabit-ibn-qurra
name:
  ar: ثابت بن قرة
  en: Thabit ibn Qurra
died: 288
prominence: 3
aliases:
  full:
    - ثابت بن قرة
  kunya:
    - أبو الحسن
  nisba:
    - الحراني
    - الصابئ
  exonym:
    - Thebit
review:
  status: model-labelled
