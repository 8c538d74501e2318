- id: anzimat-al-daf-al-iliktruni-al-muasir
  name:
    ar: أنظمة الدفع الإلكتروني المعاصر غير الائتماني في الفقه الإسلامي
    en: Anzimat al-Daf al-Iliktruni al-Mu'asir
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 37642
  review:
    status: model-labelled

- id: al-nikah-al-urfi-fi-mizan-al-islam
  name:
    ar: النكاح العرفي في ميزان الإسلام
    en: al-Nikah al-Urfi fi Mizan al-Islam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 143158
  review:
    status: model-labelled
