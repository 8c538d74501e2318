- id: al-mustasfa
  name:
    ar: المستصفى
    en: al-Mustasfa
  genres:
    - usul-al-fiqh
  prominence: 4
  review:
    status: model-labelled

- id: sirr-al-alamayn
  name:
    ar: سر العالمين
    en: Sirr al-Alamayn
  attribution: disputed
  attribution_note: Its ascription to him is doubted.
  genres:
    - fiqh
  prominence: 2
  review:
    status: model-labelled
