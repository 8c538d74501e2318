- id: nadrat-al-bahar
  name:
    ar: نضرة البهار في محاورة الليل والنهار
    en: Nadrat al-Bahar
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 37633
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 1330IbnMuhammadJazairiDimashqi.NadratBahar
  review:
    status: model-labelled
