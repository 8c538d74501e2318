- id: hamasat-al-zurafa
  name:
    ar: حماسة الظرفاء
    en: Hamasat al-Zurafa
  genres:
    - poetry
    - literature
  prominence: 1
  aliases:
    full-title:
      - حماسة الظرفاء من أشعار المحدثين والقدماء
  editions:
    - shamela: 752
  ids:
    openiti: 0431IbnMuhammadZuzani.HamasatZurafa
  sources:
    - work: openiti
      at: 0431IbnMuhammadZuzani.HamasatZurafa
      for:
        - author
  review:
    status: model-labelled
