- id: hazz-al-ghalasim-fi-ifham-al-mukhasim
  name:
    ar: حز الغلاصم في إفحام المخاصم عند جريان النظر في أحكام القدر
    en: Hazz al-Ghalasim fi Ifham al-Mukhasim
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6550
      editor: عبد الله عمر البارودي
      publisher: مؤسسة الكتب الثقافية
      year: 1405
  ids:
    openiti: 0598IbnIbrahimIbnHajjQunawi.HazzGhalasim
  sources:
    - work: hadiyya
      at: 1/419
      for:
        - author
  review:
    status: model-labelled
