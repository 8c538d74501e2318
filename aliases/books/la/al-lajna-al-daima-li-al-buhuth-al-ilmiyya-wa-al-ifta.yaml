- id: fatawa-al-lajna-al-daima
  name:
    ar: فتاوى اللجنة الدائمة
    en: Fatawa al-Lajna al-Da'ima
    translit: Fatāwá al-Lajnah al-Dāʼimah
  genres:
    - fatwas
  prominence: 4
  aliases:
    full-title:
      - فتاوى اللجنة الدائمة للبحوث العلمية والإفتاء
    english-title:
      - Fatwas of the Permanent Committee
  editions:
    - shamela: 8381
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      place: الرياض
      volumes: 26
      canonical: true
      reason: The first collection, which is meant when a citation names none.
    - shamela: 21772
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      place: الرياض
      volumes: 11
      supplement: true
  review:
    status: model-labelled
