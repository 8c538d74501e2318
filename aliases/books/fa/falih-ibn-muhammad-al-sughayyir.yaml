- id: al-istishraq-wa-mawqifuhu-min-al-sunna-al-nabawiyya
  name:
    ar: الاستشراق وموقفه من السنة النبوية
    en: al-Istishraq wa-Mawqifuhu min al-Sunna al-Nabawiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 7539
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled

- id: al-mashru-wa-al-mamnu-fi-al-masjid-falih-ibn-muhammad-al-sughayyir
  name:
    ar: المشروع والممنوع في المسجد
    en: al-Mashru wa-l-Mamnu fi al-Masjid
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 31274
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1419
  review:
    status: model-labelled

- id: al-yusr-wa-al-samaha-fi-al-islam
  name:
    ar: اليسر والسماحة في الإسلام
    en: al-Yusr wa-l-Samaha fi al-Islam
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1138
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
