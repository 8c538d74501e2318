- id: qurrat-al-ayn-bi-fatawa-ulama-al-haramayn
  name:
    ar: قرة العين بفتاوى علماء الحرمين
    en: Qurrat al-Ayn bi-Fatawa Ulama al-Haramayn
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 36569
      publisher: المكتبة التجارية الكبرى
      year: 1356/1937
  ids:
    openiti: 1292IbnIbrahimMaghribi.QurratCaynBiFatawa
  sources:
    - work: openiti
      at: 1292IbnIbrahimMaghribi.QurratCaynBiFatawa
      for:
        - author
    - work: shamela
      at: "36569"
      for:
        - name
        - author
  review:
    status: model-labelled
