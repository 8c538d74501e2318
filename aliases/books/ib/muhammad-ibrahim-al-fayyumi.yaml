- id: tarikh-al-fikr-al-dini-al-jahili
  name:
    ar: تاريخ الفكر الديني الجاهلي
    en: Tarikh al-Fikr al-Dini al-Jahili
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 10006
      publisher: دار الفكر العربي
      year: 1415/1994
  review:
    status: model-labelled
