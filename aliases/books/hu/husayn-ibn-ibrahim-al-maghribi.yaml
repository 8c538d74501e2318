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
  ids:
    openiti: 1292IbnIbrahimMaghribi.QurratCaynBiFatawa
  review:
    status: model-labelled
