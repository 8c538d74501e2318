- id: idrak-al-raka-wa-al-jamaa-wa-al-jumua
  name:
    ar: إدراك الركعة والجماعة والجمعة
    en: Idrak al-Rak'a wa-l-Jama'a wa-l-Jumu'a
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12139
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1425
  review:
    status: model-labelled
