- id: alfiyyat-ibn-malik-manhajuha-wa-shuruhuha
  name:
    ar: ألفية ابن مالك منهجها وشروحها
    en: Alfiyyat Ibn Malik Manhajuha wa-Shuruhuha
  genres:
    - grammar
    - bibliography
  prominence: 1
  editions:
    - shamela: 22756
  relations:
    study-of:
      - alfiyyat-ibn-malik
  review:
    status: model-labelled
