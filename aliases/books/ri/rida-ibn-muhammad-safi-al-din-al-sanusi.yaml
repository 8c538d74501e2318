- id: dawr-ulama-makka-al-mukarrama-fi-khidmat-al-sunna
  name:
    ar: دور علماء مكة المكرمة في خدمة السنة والسيرة النبوية
    en: Dawr Ulama Makka al-Mukarrama fi Khidmat al-Sunna
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 11201
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
      volumes: 1
  review:
    status: model-labelled
