- id: qawaid-tanawul-al-ijaz-al-ilmi-wa-al-tibbi
  name:
    ar: قواعد تناول الإعجاز العلمي والطبي في السنة وضوابطه
    en: Qawa'id Tanawul al-I'jaz al-Ilmi wa-l-Tibbi
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 11303
  review:
    status: model-labelled
