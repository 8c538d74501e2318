- id: madkhal-fi-ulum-al-qiraat
  name:
    ar: مدخل في علوم القراءات
    en: Madkhal fi Ulum al-Qira'at
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 8633
      publisher: المكتبة الفيصلية
      year: 1405/1985
  review:
    status: model-labelled

- id: muqaddima-fi-usul-al-bahth-al-ilmi
  name:
    ar: مقدمة في أصول البحث العلمي وتحقيق التراث
    en: Muqaddima fi Usul al-Bahth al-Ilmi
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 7323
  review:
    status: model-labelled
