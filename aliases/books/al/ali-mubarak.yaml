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
  sources:
    - work: hadiyya
      at: 1/778
      for:
        - author
    - work: kahhala
      at: 7/173
      for:
        - name
        - author
  review:
    status: model-labelled
