- id: bidayat-al-muhtaj
  name:
    ar: بداية المحتاج في شرح المنهاج
    en: Bidayat al-Muhtaj
  genres:
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 132962
  relations:
    commentary-on:
      - minhaj-al-talibin
  ids:
    openiti: 0874BadrDinIbnQadiShuhba.BidayatMuhtaj
  review:
    status: model-labelled
