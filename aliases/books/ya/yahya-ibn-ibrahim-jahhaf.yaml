- id: durar-al-asdaf-yahya-ibn-ibrahim-jahhaf
  name:
    ar: درر الأصداف ليحيى بن إبراهيم جحاف
    en: Durar al-Asdaf li-Yahya ibn Ibrahim Jahhaf
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 13/182
      for:
        - name
        - author
  review:
    status: model-labelled
