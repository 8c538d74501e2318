- id: jumhuriyyat-aflatun
  name:
    ar: جمهورية أفلاطون
    en: Jumhuriyyat Aflatun
    translit: Jumhūrīyat Aflāṭūn
  language: grc
  genres:
    - philosophy
  prominence: 3
  aliases:
    english-title:
      - The Republic
  review:
    status: model-labelled

- id: timawus-aflatun
  name:
    ar: طيماوس
    en: Timawus
  language: grc
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - Timaeus
  review:
    status: model-labelled

- id: al-nawamis-aflatun
  name:
    ar: النواميس
    en: al-Nawamis
  language: grc
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - Laws
  review:
    status: model-labelled
