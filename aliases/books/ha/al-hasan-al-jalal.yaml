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
  sources:
    - work: hadiyya
      at: 1/295
      for:
        - name
        - author
  review:
    status: model-labelled
