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
      place: بيروت
      year: 1419
  ids:
    openiti: 0789IbnMuhammadKhuzaci.TakhrijDalalat
  sources:
    - work: openiti
      at: 0789IbnMuhammadKhuzaci.TakhrijDalalat
      for:
        - author
    - work: shamela
      at: "9790"
      for:
        - name
        - author
  review:
    status: model-labelled
