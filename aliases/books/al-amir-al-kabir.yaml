- id: daw-al-shumu
  name:
    ar: ضوء الشموع شرح المجموع
    en: Daw al-Shumu
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    short-title:
      - ضوء الشموع
  editions:
    - shamela: 32195
  review:
    status: model-labelled
