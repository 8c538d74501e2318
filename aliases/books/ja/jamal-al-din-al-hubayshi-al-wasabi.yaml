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
      place: جدة
      year: 1417/1997
  ids:
    openiti: 0786IbnCabdRahmanJamalDinHubayshi.NashrTayy
  sources:
    - work: hadiyya
      at: 2/171
      for:
        - author
  review:
    status: model-labelled
