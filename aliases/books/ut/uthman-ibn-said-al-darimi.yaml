- id: al-radd-ala-al-jahmiyya-al-darimi
  name:
    ar: الرد على الجهمية
    en: al-Radd ala al-Jahmiyya
    translit: al-Radd ʻalá al-Jahmīyah
  genres:
    - creed
  prominence: 3
  editions:
    - shamela: 13023
      editor: بدر البدر
      publisher: دار ابن الأثير
      place: الكويت
      year: 1416/1995
      canonical: true
      reason: The older and more often cited of the two editions.
    - shamela: 18089
      editor: أبو عاصم الشوامي الأثري
      publisher: المكتبة الإسلامية
      place: القاهرة
      year: 1431/2010
  ids:
    openiti: 0280CuthmanIbnSacidDarimi.RaddCalaJahmiyya
  sources:
    - work: kahhala
      at: 6/254
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-naqd-ala-al-marisi
  name:
    ar: النقض على المريسي
    en: al-Naqd ala al-Marisi
    translit: al-Naqḍ ʻalá al-Marīsī
  genres:
    - creed
  prominence: 3
  aliases:
    popular-name:
      - نقض الدارمي على المريسي
      - الرد على بشر المريسي
      - نقض عثمان بن سعيد
  editions:
    - shamela: 8680
      editor: رشيد الألمعي
      publisher: مكتبة الرشد
      year: 1418/1998
      volumes: 2
      canonical: true
      reason: The older and more fully annotated of the two editions.
    - shamela: 18091
      editor: أبو عاصم الشوامي الأثري
      publisher: المكتبة الإسلامية
      place: القاهرة
      year: 1433/2012
  sources:
    - work: kahhala
      at: 6/254
      for:
        - author
  review:
    status: model-labelled
