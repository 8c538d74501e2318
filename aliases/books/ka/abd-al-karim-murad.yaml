- id: idtirab-al-nas-fi-masalat-al-kalam
  name:
    ar: اضطراب الناس في مسألة الكلام مع بيان الحق الذي تدل عليه الأدلة وتشهد به الفطر السليمة
    en: Idtirab al-Nas fi Mas'alat al-Kalam
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11193
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1404/1984
  review:
    status: model-labelled

- id: al-bida-wa-atharuha-al-sayyia
  name:
    ar: البدع وآثارها السيئة
    en: al-Bida wa-Atharuha al-Sayyi'a
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 8788
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1405
  review:
    status: model-labelled
