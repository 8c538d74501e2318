- id: humayunnama-gulbadan-begum
  name:
    ar: همايون نامه
    en: Humayunnama
  language: fa
  genres:
    - history
  prominence: 2
  aliases:
    english-title:
      - The History of Humayun
  review:
    status: model-labelled
