- id: al-ikmal-ibn-makula
  name:
    ar: الإكمال في رفع الارتياب
    en: al-Ikmal fi Raf al-Irtiyab
  genres:
    - biography
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - الإكمال
    full-title:
      - الإكمال في رفع الارتياب عن المؤتلف والمختلف في الأسماء والكنى والأنساب
  editions:
    - shamela: 843
      editor: المعلمي
      canonical: true
      reason: Al-Mu'allimi's Hyderabad edition, the one usually cited.
    - shamela: 22659
      publisher: العلمية
  review:
    status: model-labelled
