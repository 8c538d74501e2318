- id: adab-al-tabib
  name:
    ar: أدب الطبيب
    en: Adab al-Tabib
    translit: Adab al-ṭabīb
  genres:
    - medicine
  prominence: 1
  sources:
    - work: openiti
      at: 0300IshaqRuhawi.AdabTabib
      for:
        - name
        - author
  review:
    status: model-labelled
