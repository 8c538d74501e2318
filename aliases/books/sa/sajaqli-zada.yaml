- id: tartib-al-ulum
  name:
    ar: ترتيب العلوم
    en: Tartib al-Ulum
  genres:
    - bibliography
  prominence: 2
  editions:
    - shamela: 20970
  ids:
    openiti: 1145SajaqliZadehMarcashi.TartibCulum
  review:
    status: model-labelled
