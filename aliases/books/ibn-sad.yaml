- id: tabaqat-ibn-sad
  name:
    ar: الطبقات الكبرى
    en: al-Tabaqat al-Kubra
  genres:
    - biography
    - sira
  prominence: 4
  aliases:
    popular-name:
      - طبقات ابن سعد
      - الطبقات الكبير
    english-gloss:
      - The Book of the Major Classes
  editions:
    - shamela: 146
      editor: علي محمد عمر
      publisher: الخانجي
      canonical: true
      reason: The fullest edition, with the parts that earlier printings lack.
    - shamela: 9351
      publisher: دار صادر
    - shamela: 1686
      publisher: دار الكتب العلمية
    - shamela: 7666
    - shamela: 1689
    - shamela: 12416
  review:
    status: model-labelled
