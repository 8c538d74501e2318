- id: al-ishraf-fi-ikhtisar-sirat-ibn-ishaq
  name:
    ar: الإشراف في اختصار سيرة ابن إسحاق
    en: al-Ishraf fi Ikhtisar Sirat Ibn Ishaq
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 2/216
      for:
        - name
        - author
  review:
    status: model-labelled
