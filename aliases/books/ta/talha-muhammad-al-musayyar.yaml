- id: al-duktur-ali-juma-ila-ayn
  name:
    ar: الدكتور علي جمعة إلى أين
    en: al-Duktur Ali Jum'a ila Ayn
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 37659
      year: 1432/2011
  review:
    status: model-labelled
