- id: al-khutut-al-arida
  name:
    ar: الخطوط العريضة للأسس التي قام عليها دين الشيعة الإمامية الاثني عشرية
    en: al-Khutut al-Arida
  genres:
    - sects
  prominence: 2
  aliases:
    short-title:
      - الخطوط العريضة
  editions:
    - shamela: 37824
  review:
    status: model-labelled
