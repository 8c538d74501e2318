- id: masail-al-aqida-fi-kitab-al-tawhid-min-sahih-al-bukhari
  name:
    ar: مسائل العقيدة في كتاب التوحيد من صحيح البخاري
    en: Masa'il al-Aqida fi Kitab al-Tawhid min Sahih al-Bukhari
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 142136
  relations:
    study-of:
      - sahih-al-bukhari
  review:
    status: model-labelled
