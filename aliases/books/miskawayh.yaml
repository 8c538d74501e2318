- id: tahdhib-al-akhlaq-miskawayh
  name:
    ar: تهذيب الأخلاق وتطهير الأعراق
    en: Tahdhib al-Akhlaq
  genres:
    - philosophy
  prominence: 4
  aliases:
    short-title:
      - تهذيب الأخلاق
    english-title:
      - The Refinement of Character
  editions:
    - shamela: 12720
  review:
    status: model-labelled

- id: tajarib-al-umam
  name:
    ar: تجارب الأمم وتعاقب الهمم
    en: Tajarib al-Umam
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - تجارب الأمم
    english-gloss:
      - The Experiences of the Nations
  editions:
    - shamela: 12396
  review:
    status: model-labelled

- id: al-hawamil-wa-al-shawamil
  name:
    ar: الهوامل والشوامل
    en: al-Hawamil wa al-Shawamil
  genres:
    - philosophy
    - literature
  prominence: 2
  aliases:
    english-title:
      - The Philosopher Responds
  editions:
    - shamela: 4135
  note: Miskawayh's answers to questions put by Abu Hayyan al-Tawhidi.
  review:
    status: model-labelled
