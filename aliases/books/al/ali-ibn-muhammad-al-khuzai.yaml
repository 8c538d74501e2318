- id: takhrij-al-dalalat-al-samiyya
  name:
    ar: تخريج الدلالات السمعية
    en: Takhrij al-Dalalat al-Sam'iyya
  genres:
    - governance
  prominence: 2
  aliases:
    full-title:
      - تخريج الدلالات السمعية على ما كان في عهد رسول الله من الحرف والصنائع والعمالات الشرعية
  editions:
    - shamela: 9790
      editor: إحسان عباس
      publisher: دار الغرب الإسلامي
  ids:
    openiti: 0789IbnMuhammadKhuzaci.TakhrijDalalat
  review:
    status: model-labelled
