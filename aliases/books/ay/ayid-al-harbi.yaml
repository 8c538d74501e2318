- id: al-nushuz-bayna-al-zawjayn
  name:
    ar: النشوز بين الزوجين
    en: al-Nushuz bayna al-Zawjayn
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 8965
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1425
  review:
    status: model-labelled
