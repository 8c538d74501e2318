- id: jahiliyyat-al-qarn-al-ishrin
  name:
    ar: جاهلية القرن العشرين
    en: Jahiliyyat al-Qarn al-Ishrin
  genres:
    - general
  prominence: 2
  review:
    status: model-labelled

- id: shubuhat-hawl-al-islam
  name:
    ar: شبهات حول الإسلام
    en: Shubuhat hawl al-Islam
  genres:
    - general
  prominence: 2
  aliases:
    english-title:
      - "Islam: The Misunderstood Religion"
  review:
    status: model-labelled
