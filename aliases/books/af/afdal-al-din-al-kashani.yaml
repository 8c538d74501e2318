- id: jawidannama-afdal-al-din-al-kashani
  name:
    ar: جاودان نامه
    en: Jawidannama
  language: fa
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/128
      for:
        - name
        - author
  review:
    status: model-labelled
