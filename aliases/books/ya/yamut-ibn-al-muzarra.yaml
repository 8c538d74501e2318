- id: amali-ibn-al-muzarra
  name:
    ar: أمالي ابن المزرع
    en: Amali Ibn al-Muzarra
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 651
  ids:
    openiti: 0304YamutIbnMuzarrac.Amali
  review:
    status: model-labelled
