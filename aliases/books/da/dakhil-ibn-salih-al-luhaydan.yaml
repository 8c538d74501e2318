- id: ziyadat-al-qatii-ala-musnad-al-imam-ahmad
  name:
    ar: زيادات القطيعي على مسند الإمام أحمد دراسة وتخريجا
    en: Ziyadat al-Qati'i ala Musnad al-Imam Ahmad
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 4262
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1422
  relations:
    study-of:
      - musnad-ahmad
  review:
    status: model-labelled

- id: turuq-al-takhrij-bi-hasab-al-rawi
  name:
    ar: طرق التخريج بحسب الراوي الأعلى
    en: Turuq al-Takhrij bi-Hasab al-Rawi al-A'la
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 4067
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
