- id: al-iman-ibn-manda
  name:
    ar: الإيمان
    en: al-Iman
  genres:
    - creed
  prominence: 3
  editions:
    - shamela: 13005
  review:
    status: model-labelled

- id: al-tawhid-ibn-manda
  name:
    ar: كتاب التوحيد
    en: Kitab al-Tawhid
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 8210
      editor: الفقيهي
      canonical: true
      reason: A widely cited edition.
    - shamela: 614
      editor: الوهيبي والغصن
  review:
    status: model-labelled

- id: marifat-al-sahaba-ibn-manda
  name:
    ar: معرفة الصحابة
    en: Ma'rifat al-Sahaba
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 21481
  review:
    status: model-labelled
