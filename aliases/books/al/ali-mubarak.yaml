- id: al-khitat-al-tawfiqiyya-al-jadida
  name:
    ar: الخطط التوفيقية الجديدة
    en: al-Khitat al-Tawfiqiyya al-Jadida
  genres:
    - geography
  prominence: 2
  aliases:
    short-title:
      - الخطط التوفيقية
  editions:
    - shamela: 1468
  review:
    status: model-labelled
