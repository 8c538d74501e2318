- id: majlis-ibn-hazarmard
  name:
    ar: مجلس ابن هزارمرد
    en: Majlis Ibn Hazarmard
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30118
      editor: نبيل سعد الدين جرار
      publisher: أروقة للدراسات والنشر
      place: عمّان
      year: 1440/2019
  review:
    status: model-labelled
