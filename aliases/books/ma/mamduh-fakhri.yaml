- id: al-ghazw-al-fikri
  name:
    ar: الغزو الفكري
    en: al-Ghazw al-Fikri
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 8831
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1389
  review:
    status: model-labelled

- id: muhibb-al-din-al-khatib
  name:
    ar: محب الدين الخطيب
    en: Muhibb al-Din al-Khatib
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 4277
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1390
  review:
    status: model-labelled
