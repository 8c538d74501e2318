- id: sharh-al-ushmuni
  name:
    ar: شرح الأشموني على ألفية ابن مالك
    en: Sharh al-Ushmuni ala Alfiyyat Ibn Malik
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - شرح الأشموني
    full-title:
      - منهج السالك إلى ألفية ابن مالك
  editions:
    - shamela: 11742
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  review:
    status: model-labelled
