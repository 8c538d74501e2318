- id: al-qawaid-wa-al-dawabit-al-fiqhiyya-fi-al-daman-al-mali
  name:
    ar: القواعد والضوابط الفقهية في الضمان المالي
    en: al-Qawa'id wa-l-Dawabit al-Fiqhiyya fi al-Daman al-Mali
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 559
      publisher: دار كنوز إشبيليا
      year: 1429/2008
  review:
    status: model-labelled
