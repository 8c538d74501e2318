- id: al-intisar-li-sibawayh-ala-al-mubarrad
  name:
    ar: الانتصار لسيبويه على المبرد
    en: al-Intisar li-Sibawayh ala al-Mubarrad
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 29555
  ids:
    openiti: 0332IbnWalladTamimi.Intisar
  review:
    status: model-labelled

- id: al-maqsur-wa-al-mamdud-ibn-wallad
  name:
    ar: المقصور والممدود
    en: al-Maqsur wa-l-Mamdud
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 14565
  ids:
    openiti: 0332IbnWalladTamimi.MaqsurWaMamdud
  review:
    status: model-labelled
