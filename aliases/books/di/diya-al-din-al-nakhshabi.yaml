- id: tutinama-diya-al-din-al-nakhshabi
  name:
    ar: طوطي نامه
    en: Tutinama
  language: fa
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - Tales of a Parrot
  review:
    status: model-labelled
