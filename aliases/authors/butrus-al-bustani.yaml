id: butrus-al-bustani
name:
  ar: بطرس البستاني
  en: Butrus al-Bustani
died: 1300
prominence: 3
aliases:
  full:
    - بطرس بن بولس
  nisba:
    - البستاني
review:
  status: model-labelled
