- id: riyad-al-afham
  name:
    ar: رياض الأفهام في شرح عمدة الأحكام
    en: Riyad al-Afham
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 17350
  relations:
    commentary-on:
      - umdat-al-ahkam
  review:
    status: model-labelled
