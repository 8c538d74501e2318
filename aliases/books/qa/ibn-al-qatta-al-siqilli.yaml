- id: abniyat-al-asma-wa-al-afal-wa-al-masadir
  name:
    ar: أبنية الأسماء والأفعال والمصادر
    en: Abniyat al-Asma wa-l-Af'al wa-l-Masadir
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 18251
  review:
    status: model-labelled

- id: al-afal-ibn-al-qatta-al-siqilli
  name:
    ar: الأفعال
    en: al-Af'al
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 12050
  ids:
    openiti: 0515IbnQattac.Afcal
  review:
    status: model-labelled

- id: al-durra-al-khatira-fi-shuara-al-jazira
  name:
    ar: الدرة الخطيرة في شعراء الجزيرة
    en: al-Durra al-Khatira fi Shu'ara al-Jazira
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5424
  ids:
    openiti: 0515IbnQattac.DurraKhatira
  review:
    status: model-labelled
