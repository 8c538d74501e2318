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
      publisher: الجامعة الإسلامية بالمدينة المنورة
  review:
    status: model-labelled
