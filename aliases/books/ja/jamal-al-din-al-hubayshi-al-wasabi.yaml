- id: nashr-tayy-al-tarif
  name:
    ar: نشر طي التعريف في فضل حملة العلم الشريف والرد على ماقتهم السخيف
    en: Nashr Tayy al-Ta'rif
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 6878
      publisher: دار المنهاج
  ids:
    openiti: 0786IbnCabdRahmanJamalDinHubayshi.NashrTayy
  review:
    status: model-labelled
