- id: sharh-al-tahawiyya-al-barrak
  name:
    ar: شرح العقيدة الطحاوية
    en: Sharh al-Aqida al-Tahawiyya
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 23088
      publisher: التدمرية
      canonical: true
      reason: The only row whose length the catalogue gives.
    - shamela: 23001
      publisher: المؤسسة
  relations:
    commentary-on:
      - al-aqida-al-tahawiyya
  review:
    status: model-labelled
