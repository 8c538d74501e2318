- id: daw-al-nahar
  name:
    ar: ضوء النهار
    en: Daw al-Nahar
  genres:
    - zaydi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-azhar-fi-fiqh-al-aimma
  review:
    status: model-labelled
