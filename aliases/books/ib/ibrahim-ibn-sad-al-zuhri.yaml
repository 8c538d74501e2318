- id: nuskhat-ibrahim-ibn-sad
  name:
    ar: نسخة إبراهيم بن سعد
    en: Nuskhat Ibrahim ibn Sa'd
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9412
  review:
    status: model-labelled
