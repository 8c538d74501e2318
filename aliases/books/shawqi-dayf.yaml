- id: tarikh-al-adab-al-arabi-shawqi-dayf
  name:
    ar: تاريخ الأدب العربي
    en: Tarikh al-Adab al-Arabi
  genres:
    - literature
  prominence: 3
  editions:
    - shamela: 11996
  review:
    status: model-labelled

- id: al-madaris-al-nahwiyya
  name:
    ar: المدارس النحوية
    en: al-Madaris al-Nahwiyya
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 10546
  review:
    status: model-labelled
