- id: al-adab-al-nabawi
  name:
    ar: الأدب النبوي
    en: al-Adab al-Nabawi
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 9763
  ids:
    openiti: 1349MuhammadCabdCazizKhawli.AdabNabawi
  review:
    status: model-labelled
