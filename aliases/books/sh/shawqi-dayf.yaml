- id: tarikh-al-adab-al-arabi-shawqi-dayf
  name:
    ar: تاريخ الأدب العربي
    en: Tarikh al-Adab al-Arabi
    translit: Tārīkh al-adab al-ʻArabī
  genres:
    - literature
  prominence: 3
  editions:
    - shamela: 11996
      publisher: دار المعارف
      volumes: 1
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
      publisher: دار المعارف
  review:
    status: model-labelled

- id: al-adab-al-arabi-al-muasir-fi-misr
  name:
    ar: الأدب العربي المعاصر في مصر
    en: al-Adab al-Arabi al-Mu'asir fi Misr
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 9981
      publisher: دار المعارف
      volumes: 1
  review:
    status: model-labelled

- id: al-fann-wa-madhahibuhu-fi-al-shir-al-arabi
  name:
    ar: الفن ومذاهبه في الشعر العربي
    en: al-Fann wa-Madhahibuhu fi al-Shi'r al-Arabi
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 8666
      publisher: دار المعارف
      volumes: 1
  review:
    status: model-labelled

- id: al-fann-wa-madhahibuhu-fi-al-nathr-al-arabi
  name:
    ar: الفن ومذاهبه في النثر العربي
    en: al-Fann wa-Madhahibuhu fi al-Nathr al-Arabi
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 11544
      publisher: دار المعارف
      volumes: 1
  review:
    status: model-labelled
