- id: al-waqf-wa-al-ibtida-fi-kitab-allah
  name:
    ar: الوقف والابتداء في كتاب الله
    en: al-Waqf wa-l-Ibtida fi Kitab Allah
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 17843
  ids:
    openiti: 0231IbnSacdanDarir.WaqfWaIbtida
  review:
    status: model-labelled
