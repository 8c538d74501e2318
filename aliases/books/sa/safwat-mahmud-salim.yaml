- id: fath-rabb-al-bariyya-sharh-al-muqaddima-al-jazariyya
  name:
    ar: فتح رب البرية شرح المقدمة الجزرية في علم التجويد
    en: Fath Rabb al-Bariyya Sharh al-Muqaddima al-Jazariyya
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 21580
      publisher: دار نور المكتبات
      place: جدة
      year: 1424/2003
  relations:
    commentary-on:
      - al-muqaddima-al-jazariyya
  review:
    status: model-labelled
