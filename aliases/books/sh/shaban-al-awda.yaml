- id: fath-rabb-al-bariyya-fi-taysir-qiraat-al-alfiyya
  name:
    ar: فتح رب البرية في تيسير قراءة الألفية
    en: Fath Rabb al-Bariyya fi Taysir Qira'at al-Alfiyya
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 697
      editor: شعبان العودة
      publisher: دار اللؤلؤة
      place: المنصورة
      year: 1442/2021
  review:
    status: model-labelled
