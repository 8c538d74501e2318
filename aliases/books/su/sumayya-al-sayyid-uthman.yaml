- id: awqat-malia-bi-al-hasanat
  name:
    ar: أوقات مليئة بالحسنات مع النية الصالحة
    en: Awqat Mali'a bi-l-Hasanat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36042
  review:
    status: model-labelled
