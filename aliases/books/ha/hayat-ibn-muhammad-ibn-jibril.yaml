- id: al-athar-al-warida-an-umar-ibn-abd-al-aziz-fi-al-aqida
  name:
    ar: الآثار الواردة عن عمر بن عبد العزيز في العقيدة
    en: al-Athar al-Warida an Umar ibn Abd al-Aziz fi al-Aqida
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11723
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423/2002
      volumes: 2
  review:
    status: model-labelled
