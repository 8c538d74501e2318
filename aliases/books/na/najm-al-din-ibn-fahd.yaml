- id: ithaf-al-wara-bi-akhbar-umm-al-qura
  name:
    ar: إتحاف الورى بأخبار أم القرى
    en: Ithaf al-Wara bi-Akhbar Umm al-Qura
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 1670
  review:
    status: model-labelled
