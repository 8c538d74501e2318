- id: bahth-fi-sighat-afal
  name:
    ar: بحث في صيغة أفعل بين النحويين واللغويين واستعمالاتها في العربية
    en: Bahth fi Sighat Af'al
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 22992
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: sighat-falan-wa-istimalatuha
  name:
    ar: صيغة فعلان واستعمالاتها في اللغة العربية
    en: Sighat Fa'lan wa-Isti'malatuha
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 23075
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
