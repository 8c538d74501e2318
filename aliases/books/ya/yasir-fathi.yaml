- id: fadl-al-rahim-al-wadud
  name:
    ar: فضل الرحيم الودود تخريج سنن أبي داود
    en: Fadl al-Rahim al-Wadud
  genres:
    - takhrij
  prominence: 1
  aliases:
    short-title:
      - فضل الرحيم الودود
  editions:
    - shamela: 261
      publisher: دار ابن الجوزي
      place: الدمام
      year: 1434-1446
  relations:
    study-of:
      - sunan-abi-dawud
  review:
    status: model-labelled
