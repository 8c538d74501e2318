- id: ahammiyyat-salat-al-istisqa-fi-al-islam
  name:
    ar: أهمية صلاة الاستسقاء في الإسلام والاستغاثة المشروعة
    en: Ahammiyyat Salat al-Istisqa fi al-Islam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 9027
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1394/1974
  review:
    status: model-labelled
