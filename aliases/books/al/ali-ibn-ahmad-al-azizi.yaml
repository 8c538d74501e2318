- id: al-siraj-al-munir-sharh-al-jami-al-saghir
  name:
    ar: السراج المنير شرح الجامع الصغير في حديث البشير النذير
    en: al-Siraj al-Munir Sharh al-Jami al-Saghir
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 18272
  relations:
    commentary-on:
      - al-jami-al-saghir-al-suyuti
  sources:
    - work: hadiyya
      at: 1/759
      for:
        - author
  review:
    status: model-labelled
