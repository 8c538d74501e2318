- id: al-kawakib-al-durriyya-ala-al-manzuma-al-bayquniyya
  name:
    ar: الكواكب الدرية على المنظومة البيقونية
    en: al-Kawakib al-Durriyya ala al-Manzuma al-Bayquniyya
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 126
  relations:
    commentary-on:
      - al-bayquniyya
  review:
    status: model-labelled
