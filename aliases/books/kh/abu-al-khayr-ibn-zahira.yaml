- id: al-manhal-al-mahul
  name:
    ar: المنهل المأهول بالبناء للمجهول
    en: al-Manhal al-Ma'hul
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 8959
      editor: عبد الرزاق بن فراج الصاعدي
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1421
  sources:
    - work: shamela
      at: "8959"
      for:
        - name
        - author
  review:
    status: model-labelled
