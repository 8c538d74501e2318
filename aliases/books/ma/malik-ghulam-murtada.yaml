- id: al-muskirat-min-al-nahiya-al-nafsiyya
  name:
    ar: المسكرات من الناحية النفسية
    en: al-Muskirat min al-Nahiya al-Nafsiyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 8930
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1402
  review:
    status: model-labelled

- id: taaddud-zawjat-al-rasul
  name:
    ar: تعدد زوجات الرسول
    en: Ta'addud Zawjat al-Rasul
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 22993
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
