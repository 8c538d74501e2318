- id: nuzhat-al-khawatir
  name:
    ar: نزهة الخواطر وبهجة المسامع والنواظر
    en: Nuzhat al-Khawatir
    translit: Nuzhat al-khawāṭir wa-bahjat al-masāmiʻ wa-al-nawāẓir
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - نزهة الخواطر
    popular-name:
      - الإعلام بمن في تاريخ الهند من الأعلام
  editions:
    - shamela: 1584
      publisher: دار ابن حزم
      place: بيروت
      year: 1420/1999
      volumes: 8
  ids:
    openiti: 1341CabdHayyTalibi.IclamBiMan
  sources:
    - work: kahhala
      at: 5/108
      for:
        - name
        - author
  review:
    status: model-labelled
