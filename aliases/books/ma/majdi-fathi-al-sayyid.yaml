- id: al-sahih-min-dua-al-hajj-wa-al-mutamir
  name:
    ar: الصحيح من دعاء الحاج والمعتمر
    en: al-Sahih min Du'a al-Hajj wa-l-Mu'tamir
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37585
      publisher: دار الصحابة للتراث
      place: طنطا
      year: 1412/1992
  review:
    status: model-labelled
