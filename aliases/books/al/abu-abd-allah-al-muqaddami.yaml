- id: al-tarikh-wa-asma-al-muhaddithin-wa-kunahum
  name:
    ar: التاريخ وأسماء المحدثين وكناهم
    en: al-Tarikh wa-Asma al-Muhaddithin wa-Kunahum
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 122400
  ids:
    openiti: 0301MuhammadIbnAhmadMaqdami.TarikhWaAsmaMuhaddithin
  review:
    status: model-labelled
