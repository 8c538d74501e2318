id: muhammad-qutb
name:
  ar: محمد قطب
  en: Muhammad Qutb
  translit: Muḥammad Quṭb
died: 1435
prominence: 3
fields:
  - thinker
regions:
  - egypt
  - hijaz
review:
  status: model-labelled
