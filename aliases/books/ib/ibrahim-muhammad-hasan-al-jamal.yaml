- id: al-riqq-fi-al-jahiliyya-wa-al-islam
  name:
    ar: الرق في الجاهلية والإسلام
    en: al-Riqq fi al-Jahiliyya wa-l-Islam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 23083
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
