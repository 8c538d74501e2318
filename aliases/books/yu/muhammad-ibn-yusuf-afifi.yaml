- id: min-al-hady-al-nabawi-fi-tarbiyat-al-banat
  name:
    ar: من الهدي النبوي في تربية البنات
    en: Min al-Hady al-Nabawi fi Tarbiyat al-Banat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 3561
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
