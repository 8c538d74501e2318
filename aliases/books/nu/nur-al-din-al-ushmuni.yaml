- id: sharh-al-ushmuni
  name:
    ar: شرح الأشموني على ألفية ابن مالك
    en: Sharh al-Ushmuni ala Alfiyyat Ibn Malik
    translit: Sharḥ al-Ushmūnī ʻalá Alfīyat Ibn Mālik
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
      publisher: دار الكتب العلمية
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  ids:
    openiti: 0900IbnMuhammadNurDinAshmuni.SharhCalaAlfiyyatMalik
  review:
    status: model-labelled
