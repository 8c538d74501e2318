- id: al-mawsua-al-fiqhiyya-al-muyassara
  name:
    ar: الموسوعة الفقهية الميسرة في فقه الكتاب والسنة المطهرة
    en: al-Mawsu'a al-Fiqhiyya al-Muyassara
  genres:
    - general-fiqh
  prominence: 2
  aliases:
    short-title:
      - الموسوعة الفقهية الميسرة
  editions:
    - shamela: 35096
      publisher: المكتبة الإسلامية
      place: عمّان
      year: 1423-1429
      volumes: 7
  review:
    status: model-labelled
