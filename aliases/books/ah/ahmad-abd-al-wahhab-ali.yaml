- id: al-nubuwwa-wa-al-anbiya-fi-al-yahudiyya-wa-al-masihiyya-wa-al-islam
  name:
    ar: النبوة والأنبياء في اليهودية والمسيحية والإسلام
    en: al-Nubuwwa wa-l-Anbiya fi al-Yahudiyya wa-l-Masihiyya wa-l-Islam
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 22862
      publisher: مكتبة وهبة
  review:
    status: model-labelled
