- id: bahjat-al-nufus-wa-al-asrar
  name:
    ar: بهجة النفوس والأسرار في تاريخ دار هجرة النبي المختار
    en: Bahjat al-Nufus wa-l-Asrar
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 1042
  sources:
    - work: hadiyya
      at: 1/463
      for:
        - author
  review:
    status: model-labelled
