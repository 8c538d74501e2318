- id: al-jawhara-fi-nasab-al-nabi-wa-ashabihi-al-ashara
  name:
    ar: الجوهرة في نسب النبي وأصحابه العشرة
    en: al-Jawhara fi Nasab al-Nabi wa-Ashabihi al-Ashara
  genres:
    - genealogy
  prominence: 1
  editions:
    - shamela: 26484
      publisher: دار الرفاعي
  ids:
    openiti: 0645TilimsaniBurri.Jawhara
  review:
    status: model-labelled
