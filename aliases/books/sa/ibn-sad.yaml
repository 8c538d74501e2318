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
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1421/2001
      volumes: 11
      canonical: true
      reason: The fullest edition, with the parts that earlier printings lack.
    - shamela: 9351
      publisher: دار صادر
      place: بيروت
      year: 1968 CE
      volumes: 9
    - shamela: 1686
      editor: محمد عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1410/1990
      volumes: 9
    - shamela: 7666
      editor: زياد محمد منصور
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1408/1987
    - shamela: 1689
      editor: محمد بن صامل السلمي
      publisher: مكتبة الصديق
      place: الطائف
      year: 1414/1993
      volumes: 2
    - shamela: 12416
      editor: عبد العزيز عبد الله السلومي
      publisher: مكتبة الصديق
      place: الطائف
      volumes: 2
    - editor: Eduard Sachau
      publisher: Brill
      place: Leiden
      year: 1904-1940 CE
      volumes: 9
  ids:
    openiti: 0230IbnSacd.TabaqatKubra
  sources:
    - work: kahhala
      at: 10/21
      for:
        - author
    - work: ibn-al-nadim
      at: "111"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tabaqat-al-saghir-li-ibn-sad
  name:
    ar: الطبقات الصغير لابن سعد
    en: al-Tabaqat al-Saghir li-Ibn Sa'd
    translit: al-Ṭabaqāt al-ṣaghīr li-Ibn Saʻd
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/11
      for:
        - author
      says:
        name: الطبقات الصغرى
    - work: tdv
      at: ibn-sad
      for:
        - name
        - author
  review:
    status: model-labelled
