- id: al-ibda-fi-madarr-al-ibtida
  name:
    ar: الإبداع في مضار الابتداع
    en: al-Ibda fi Madarr al-Ibtida
  genres:
    - general
  prominence: 2
  editions:
    - shamela: 701
  review:
    status: model-labelled
