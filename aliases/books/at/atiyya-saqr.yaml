- id: al-din-al-alami-wa-manhaj-al-dawa-ilayhi
  name:
    ar: الدين العالمي ومنهج الدعوة إليه
    en: al-Din al-Alami wa-Manhaj al-Da'wa Ilayhi
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 95667
      publisher: مجمع البحوث الإسلامية
      place: القاهرة
      year: 1408/1988
  review:
    status: model-labelled
