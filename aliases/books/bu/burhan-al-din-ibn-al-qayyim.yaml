- id: irshad-al-salik-ila-hall-alfiyyat-ibn-malik
  name:
    ar: إرشاد السالك إلى حل ألفية ابن مالك
    en: Irshad al-Salik ila Hall Alfiyyat Ibn Malik
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 17378
      editor: محمد بن عوض بن محمد السهلي
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1373/1954
      volumes: 2
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  ids:
    openiti: 0767BurhanDinIbnQayyim.IrshadSalik
  sources:
    - work: hadiyya
      at: 1/16
      for:
        - author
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
      editor: سامي بن محمد بن جاد الله
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
  ids:
    openiti: 0767BurhanDinIbnQayyim.IkhtiyaratIbnTaymiyya
  sources:
    - work: openiti
      at: 0767BurhanDinIbnQayyim.IkhtiyaratIbnTaymiyya
      for:
        - author
    - work: shamela
      at: "147674"
      for:
        - name
        - author
  review:
    status: model-labelled
