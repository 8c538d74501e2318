- id: fi-tarikh-al-adab-al-jahili
  name:
    ar: في تاريخ الأدب الجاهلي
    en: Fi Tarikh al-Adab al-Jahili
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 12046
      publisher: مكتبة دار التراث
  review:
    status: model-labelled
