- id: nuzhat-al-mushtaq
  name:
    ar: نزهة المشتاق في اختراق الآفاق
    en: Nuzhat al-Mushtaq
    translit: Nuzhat al-mushtāq fī ikhtirāq al-āfāq
  genres:
    - geography
  prominence: 4
  aliases:
    short-title:
      - نزهة المشتاق
    popular-name:
      - كتاب روجر
      - Tabula Rogeriana
    english-gloss:
      - The Book of Roger
      - The Book of Pleasant Journeys into Faraway Lands
      - The Excursion of One Eager to Penetrate the Distant Horizons
      - Geographia Nubiensis
  translations:
    - language: fr
      title: Géographie d'Édrisi
    - language: fr
      title: La Première Géographie de l'Occident
  editions:
    - shamela: 11787
  ids:
    openiti: 0560SharifIdrisi.NuzhatMushtaq
  review:
    status: model-labelled
