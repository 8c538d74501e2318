- id: al-tarikh-wa-asma-al-muhaddithin-wa-kunahum
  name:
    ar: التاريخ وأسماء المحدثين وكناهم
    en: al-Tarikh wa-Asma al-Muhaddithin wa-Kunahum
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 122400
      editor: محمد بن إبراهيم اللحيدان
      publisher: دار الكتاب والسنة
      year: 1415/1994
  ids:
    openiti: 0301MuhammadIbnAhmadMaqdami.TarikhWaAsmaMuhaddithin
  sources:
    - work: kahhala
      at: 8/319
      for:
        - author
  review:
    status: model-labelled
