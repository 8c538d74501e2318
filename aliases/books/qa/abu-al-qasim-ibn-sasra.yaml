- id: ahadith-muntakhaba-min-mashyakhat-ibn-sasra
  name:
    ar: أحاديث منتخبة من مشيخة ابن صصرى
    en: Ahadith Muntakhaba min Mashyakhat Ibn Sasra
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10076
  sources:
    - work: shamela
      at: "10076"
      for:
        - name
        - author
  review:
    status: model-labelled
