- id: hazz-al-ghalasim-fi-ifham-al-mukhasim
  name:
    ar: حز الغلاصم في إفحام المخاصم عند جريان النظر في أحكام القدر
    en: Hazz al-Ghalasim fi Ifham al-Mukhasim
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6550
  ids:
    openiti: 0598IbnIbrahimIbnHajjQunawi.HazzGhalasim
  review:
    status: model-labelled
