- id: qaima-bi-muallafat-shaykh-al-islam-al-matbua
  name:
    ar: قائمة بمؤلفات شيخ الإسلام المطبوعة
    en: Qa'ima bi-Mu'allafat Shaykh al-Islam al-Matbu'a
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 10457
  review:
    status: model-labelled
