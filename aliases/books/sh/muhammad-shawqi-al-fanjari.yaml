- id: al-islam-wa-al-tawazun-al-iqtisadi
  name:
    ar: الإسلام والتوازن الاقتصادي بين الأفراد والدول
    en: al-Islam wa-l-Tawazun al-Iqtisadi
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 11527
      publisher: وزارة الأوقاف
  review:
    status: model-labelled
