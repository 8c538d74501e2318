- id: tarikh-al-kufa-li-al-buraqi
  name:
    ar: تاريخ الكوفة للبراقي
    en: Tarikh al-Kufa li-l-Buraqi
    translit: Tārīkh al-Kūfah lil-Burāqī
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1332HassunBuraqi.TarikhKufa
  sources:
    - work: openiti
      at: 1332HassunBuraqi.TarikhKufa
      for:
        - name
        - author
  review:
    status: model-labelled
