- id: al-athar-al-marwiyya-an-aimmat-al-salaf-fi-al-aqida
  name:
    ar: الآثار المروية عن أئمة السلف في العقيدة من خلال كتب ابن أبي الدنيا
    en: al-Athar al-Marwiyya an A'immat al-Salaf fi al-Aqida
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 151178
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1431/2010
      volumes: 3
  review:
    status: model-labelled
