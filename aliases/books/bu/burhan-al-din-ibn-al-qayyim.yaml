- id: irshad-al-salik-ila-hall-alfiyyat-ibn-malik
  name:
    ar: إرشاد السالك إلى حل ألفية ابن مالك
    en: Irshad al-Salik ila Hall Alfiyyat Ibn Malik
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 17378
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  ids:
    openiti: 0767BurhanDinIbnQayyim.IrshadSalik
  review:
    status: model-labelled

- id: ikhtiyarat-shaykh-al-islam-ibn-taymiyya-burhan-al-din-ibn-al-qayyim
  name:
    ar: اختيارات شيخ الإسلام ابن تيمية
    en: Ikhtiyarat Shaykh al-Islam Ibn Taymiyya
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 147674
  ids:
    openiti: 0767BurhanDinIbnQayyim.IkhtiyaratIbnTaymiyya
  review:
    status: model-labelled
