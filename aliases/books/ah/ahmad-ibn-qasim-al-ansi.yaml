- id: al-taj-al-mudhhab
  name:
    ar: التاج المذهب لأحكام المذهب
    en: al-Taj al-Mudhhab
  genres:
    - zaydi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-azhar-fi-fiqh-al-aimma
  review:
    status: model-labelled
