- id: diwan-muniri-al-amasi
  name:
    ar: ديوان منيري الأماسي
    en: Diwan Muniri al-Amasi
    translit: Dīwān Munīrī al-Amāsī
  language: ota
  genres:
    - poetry
  prominence: 1
  sources:
    - work: tdv
      at: muniri-amasi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mihr-va-mushtari-li-muniri-al-amasi
  name:
    ar: مهر ومشتري لمنيري الأماسي
    en: Mihr va Mushtari li-Muniri al-Amasi
    translit: Mihr va Mushtarī li-Munīrī al-Amāsī
  language: ota
  genres:
    - poetry
  prominence: 1
  sources:
    - work: tdv
      at: muniri-amasi
      for:
        - name
        - author
  review:
    status: model-labelled
