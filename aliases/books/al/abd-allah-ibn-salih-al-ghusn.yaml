- id: daawa-al-munawiin-li-shaykh-al-islam-ibn-taymiyya
  name:
    ar: دعاوى المناوئين لشيخ الإسلام ابن تيمية
    en: Da'awa al-Munawi'in li-Shaykh al-Islam Ibn Taymiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 9585
      publisher: دار ابن الجوزي
      year: 1424
  review:
    status: model-labelled
