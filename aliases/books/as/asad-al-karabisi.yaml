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
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1402/1982
      volumes: 2
  ids:
    openiti: 0570IbnMuhammadKarabisiNaysaburi.Furuq
  sources:
    - work: openiti
      at: 0570IbnMuhammadKarabisiNaysaburi.Furuq
      for:
        - author
    - work: shamela
      at: "8182"
      for:
        - name
        - author
  review:
    status: model-labelled
