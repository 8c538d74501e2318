- id: al-waqf-al-qurani-wa-atharuhu-fi-al-tarjih
  name:
    ar: الوقف القرآني وأثره في الترجيح عند الحنفية
    en: al-Waqf al-Qur'ani wa-Atharuhu fi al-Tarjih
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 8643
      publisher: مؤسسة المختار
      place: القاهرة
      year: 1424/2003
  review:
    status: model-labelled
