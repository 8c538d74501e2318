- id: al-sahih-al-musnad-mimma-laysa-fi-al-sahihayn
  name:
    ar: الصحيح المسند مما ليس في الصحيحين
    en: al-Sahih al-Musnad mimma Laysa fi al-Sahihayn
  genres:
    - hadith-collections
  prominence: 3
  editions:
    - shamela: 133366
  review:
    status: model-labelled

- id: al-sahih-al-musnad-min-asbab-al-nuzul
  name:
    ar: الصحيح المسند من أسباب النزول
    en: al-Sahih al-Musnad min Asbab al-Nuzul
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 11547
  review:
    status: model-labelled
