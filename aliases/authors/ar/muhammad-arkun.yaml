id: muhammad-arkun
name:
  ar: محمد أركون
  en: Muhammad Arkun
  translit: Muḥammad Arkūn
died: 1431
prominence: 3
fields:
  - thinker
regions:
  - europe
aliases:
  exonym:
    - Mohammed Arkoun
review:
  status: model-labelled
