- id: akhbar-al-tunburiyyin
  name:
    ar: أخبار الطنبوريين
    en: Akhbar al-Tunburiyyin
    translit: Akhbār al-ṭunbūrīyīn
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/21
      for:
        - name
        - author
    - work: kahhala
      at: 10/310
      for:
        - name
        - author
  review:
    status: model-labelled
