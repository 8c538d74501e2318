- id: al-tabshir-wa-al-istimar
  name:
    ar: التبشير والاستعمار في البلاد العربية
    en: al-Tabshir wa-l-Isti'mar
  genres:
    - general
  prominence: 2
  editions:
    - shamela: 117361
      publisher: المكتبة العصرية
      place: صيدا
      year: 1973 CE
  review:
    status: model-labelled
