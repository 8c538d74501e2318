- id: masadir-talaqqi-al-sira-al-nabawiyya
  name:
    ar: مصادر تلقي السيرة النبوية
    en: Masadir Talaqqi al-Sira al-Nabawiyya
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 12068
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
      volumes: 1
  review:
    status: model-labelled
