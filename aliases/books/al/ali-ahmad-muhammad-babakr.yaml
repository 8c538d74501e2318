- id: dirasat-fi-usul-al-fiqh
  name:
    ar: دراسات في أصول الفقه
    en: Dirasat fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 10208
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
      year: 1401/1981
  review:
    status: model-labelled
