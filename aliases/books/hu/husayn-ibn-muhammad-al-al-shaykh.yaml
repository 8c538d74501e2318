- id: mukhtasar-mansak-shaykh-al-islam-ibn-taymiyya
  name:
    ar: مختصر منسك شيخ الإسلام ابن تيمية
    en: Mukhtasar Mansak Shaykh al-Islam Ibn Taymiyya
  role: abridger
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 884
      year: 1424
  relations:
    abridgement-of:
      - manasik-al-hajj
  review:
    status: model-labelled
