- id: al-ishara-ila-ilm-al-ibara
  name:
    ar: الإشارة إلى علم العبارة
    en: al-Ishara ila Ilm al-Ibara
  genres:
    - other-sciences
  prominence: 1
  editions:
    - shamela: 10698
  ids:
    openiti: 0800IbnAhmadAbuCabdAllahSalimi.IsharaIlaCilmCibara
  review:
    status: model-labelled
