- id: tarikh-hamadhan-li-salih-ibn-ahmad-al-hamadhani
  name:
    ar: تاريخ همذان لصالح بن أحمد الهمذاني
    en: Tarikh Hamadhan li-Salih ibn Ahmad al-Hamadhani
    translit: Tārīkh Hamadhān li-Ṣāliḥ ibn Aḥmad al-Hamadhānī
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/422
      for:
        - author
    - work: idah
      at: 1/219
      for:
        - author
  review:
    status: model-labelled
