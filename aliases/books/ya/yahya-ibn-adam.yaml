- id: al-kharaj-yahya-ibn-adam
  name:
    ar: الخراج
    en: al-Kharaj
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 26647
      publisher: المطبعة السلفية ومكتبتها
  ids:
    openiti: 0203YahyaIbnAdam.Kharaj
  review:
    status: model-labelled
