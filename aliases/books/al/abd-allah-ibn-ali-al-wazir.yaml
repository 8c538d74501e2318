- id: tarikh-tabaq-al-halwa
  name:
    ar: تاريخ طبق الحلوى وصحاف المن والسلوى
    en: Tarikh Tabaq al-Halwa
  genres:
    - history
  prominence: 1
  aliases:
    short-title:
      - طبق الحلوى
    popular-name:
      - تاريخ اليمن خلال القرن الحادي عشر
  editions:
    - shamela: 6640
      editor: محمد عبد الرحيم جازم
      publisher: دار المسيرة
      place: بيروت
  ids:
    openiti: 1147CabdAllahSancani.TarikhYaman
  sources:
    - work: idah
      at: 2/80
      for:
        - author
    - work: hadiyya
      at: 1/482
      for:
        - author
    - work: kahhala
      at: 6/86
      for:
        - author
  review:
    status: model-labelled
