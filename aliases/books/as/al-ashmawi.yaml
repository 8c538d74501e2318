- id: al-ashmawiyya
  name:
    ar: متن العشماوية
    en: Matn al-Ashmawiyya
    translit: Matn al-ʻAshmāwīyah
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - العشماوية
    popular-name:
      - المقدمة العشماوية
  editions:
    - shamela: 37326
      publisher: شركة الشمرلي
  review:
    status: model-labelled
