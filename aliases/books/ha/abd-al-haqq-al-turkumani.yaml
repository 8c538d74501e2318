- id: al-dukhul-fi-aman-ghayr-al-muslimin
  name:
    ar: الدخول في أمان غير المسلمين وآثاره في الفقه الإسلامي
    en: al-Dukhul fi Aman Ghayr al-Muslimin
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 687
      publisher: دار البشائر الإسلامية
      place: بيروت
  review:
    status: model-labelled
