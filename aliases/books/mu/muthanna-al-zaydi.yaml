- id: nazrat-al-mustashriqin-li-al-sunna-al-nabawiyya
  name:
    ar: "نظرة المستشرقين للسنة النبوية المطهرة: شبهات وردود"
    en: Nazrat al-Mustashriqin li-l-Sunna al-Nabawiyya
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 1338
  review:
    status: model-labelled
