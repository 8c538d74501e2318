- id: zahrat-al-tafasir
  name:
    ar: زهرة التفاسير
    en: Zahrat al-Tafasir
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - تفسير أبي زهرة
  editions:
    - shamela: 37071
  review:
    status: model-labelled

- id: tarikh-al-madhahib-al-islamiyya
  name:
    ar: تاريخ المذاهب الإسلامية
    en: Tarikh al-Madhahib al-Islamiyya
  genres:
    - sects
  prominence: 3
  review:
    status: model-labelled
