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
  sources:
    - work: hadiyya
      at: 2/322
      for:
        - name
        - author
    - work: kahhala
      at: 9/118
      for:
        - name
        - author
  review:
    status: model-labelled
