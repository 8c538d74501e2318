- id: tabaqat-ibn-sad
  name:
    ar: الطبقات الكبرى
    en: al-Tabaqat al-Kubra
    translit: al-Ṭabaqāt al-kubrá
  genres:
    - biography
    - sira
  prominence: 4
  aliases:
    popular-name:
      - طبقات ابن سعد
      - الطبقات الكبير
    english-title:
      - The Women of Madina
      - The Men of Madina
    english-gloss:
      - The Book of the Major Classes
      - The Great Book of Generations
      - The Great Classes
  translations:
    - language: ur
      title: طبقات ابن سعد
    - language: tr
      title: Kitâbü't-Tabakâti'l-Kebîr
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
      editor: زياد محمد منصور
      publisher: مكتبة العلوم والحكم
    - shamela: 1689
    - shamela: 12416
  ids:
    openiti: 0230IbnSacd.TabaqatKubra
  review:
    status: model-labelled
