- id: bahjat-al-nufus-wa-al-asrar
  name:
    ar: بهجة النفوس والأسرار في تاريخ دار هجرة النبي المختار
    en: Bahjat al-Nufus wa-l-Asrar
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 1042
  review:
    status: model-labelled
