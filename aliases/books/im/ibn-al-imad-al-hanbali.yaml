- id: shadharat-al-dhahab
  name:
    ar: شذرات الذهب في أخبار من ذهب
    en: Shadharat al-Dhahab
    translit: Shadharāt al-dhahab fī akhbār man dhahab
  genres:
    - biography
    - history
  prominence: 4
  aliases:
    short-title:
      - شذرات الذهب
    english-gloss:
      - Nuggets of Gold
      - Fragments of Gold
  editions:
    - shamela: 12398
      editor: محمود الأرناؤوط
      publisher: دار ابن كثير
      place: دمشق
      year: 1406/1986
      volumes: 11
    - publisher: مكتبة القدسي
      place: القاهرة
      year: 1350-1351
      volumes: 8
  ids:
    openiti: 1089IbnCimad.Shadharat
  sources:
    - work: idah
      at: 2/42
      for:
        - author
    - work: hadiyya
      at: 1/508
      for:
        - author
    - work: kahhala
      at: 5/107
      for:
        - name
        - author
    - work: zirikli
      at: ابن العماد الحنبلي
      for:
        - name
        - author
    - work: fihrist
      at: work_1003
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mutiyat-al-aman
  name:
    ar: معطية الأمان من حنث الأيمان
    en: Mu'tiyat al-Aman
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12076
      editor: عبد الكريم بن صنيتان العمري
      publisher: المكتبة العصرية الذهبية
      place: جدة
      year: 1416/1996
  ids:
    openiti: 1089IbnCimad.MuctiyatAman
  sources:
    - work: hadiyya
      at: 1/508
      for:
        - name
        - author
    - work: kahhala
      at: 5/107
      for:
        - name
        - author
    - work: zirikli
      at: ابن العماد الحنبلي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-badiiyyat-ibn-hijja-li-ibn-al-imad-al-hanbali
  name:
    ar: شرح بديعية ابن حجة لابن العماد الحنبلي
    en: Sharh Badi'iyyat Ibn Hijja li-Ibn al-Imad al-Hanbali
    translit: Sharḥ Badīʻīyat Ibn Ḥijjah li-Ibn al-ʻImād al-Ḥanbalī
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/508
      for:
        - name
        - author
    - work: kahhala
      at: 5/107
      for:
        - author
      says:
        name: شرح البديعية لابن حجة الحموي
    - work: zirikli
      at: ابن العماد الحنبلي
      for:
        - name
        - author
  review:
    status: model-labelled
