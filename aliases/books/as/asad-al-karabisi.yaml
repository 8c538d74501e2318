- id: al-furuq-asad-al-karabisi
  name:
    ar: الفروق
    en: al-Furuq
  genres:
    - legal-maxims
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 8182
      editor: محمد طموم
      publisher: وزارة الأوقاف الكويتية
  ids:
    openiti: 0570IbnMuhammadKarabisiNaysaburi.Furuq
  review:
    status: model-labelled
