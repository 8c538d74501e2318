- id: al-mashru-wa-al-mamnu-fi-al-masjid-muhammad-ibn-ali-al-arfaj
  name:
    ar: المشروع والممنوع في المسجد
    en: al-Mashru wa-l-Mamnu fi al-Masjid
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 31245
  review:
    status: model-labelled
