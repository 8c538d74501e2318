- id: jawidannama-afdal-al-din-al-kashani
  name:
    ar: جاودان نامه
    en: Jawidannama
  language: fa
  genres:
    - philosophy
  prominence: 2
  review:
    status: model-labelled
