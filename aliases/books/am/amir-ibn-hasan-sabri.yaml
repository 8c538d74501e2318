- id: hujjiyyat-khabar-al-ahad-fi-al-aqaid-wa-al-ahkam-amir-ibn-hasan-sabri
  name:
    ar: حجية خبر الآحاد في العقائد والأحكام
    en: Hujjiyyat Khabar al-Ahad fi al-Aqa'id wa-l-Ahkam
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 11153
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
