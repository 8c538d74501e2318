- id: risalat-ibn-fadlan
  name:
    ar: رسالة ابن فضلان
    en: Risalat Ibn Fadlan
  genres:
    - geography
  prominence: 3
  aliases:
    full-title:
      - رحلة ابن فضلان إلى بلاد الترك والروس والصقالبة
    popular-name:
      - رحلة ابن فضلان
    english-title:
      - Mission to the Volga
      - Ibn Fadlan's Journey to Russia
  editions:
    - shamela: 11772
  review:
    status: model-labelled
