- id: al-aghani
  name:
    ar: كتاب الأغاني
    en: Kitab al-Aghani
    translit: Kitāb al-Aghānī
  genres:
    - literature
    - poetry
  prominence: 4
  aliases:
    english-gloss:
      - The Book of Songs
      - The Great Book of Songs
  translations:
    - language: ru
      title: Книга песен
    - language: fr
      title: Musiques sur le fleuve
  editions:
    - publisher: دار الكتب المصرية
      place: القاهرة
      volumes: 24
    - publisher: مطبعة بولاق
      place: بولاق
      year: 1285
      volumes: 20
  ids:
    openiti: 0362AbuFarajIsbahani.Aghani
  sources:
    - work: kashf
      at: 1/129
      for:
        - name
        - author
    - work: hadiyya
      at: 1/681
      for:
        - name
        - author
    - work: kahhala
      at: 7/78
      for:
        - name
        - author
    - work: zirikli
      at: أبو الفرح الأصبهاني
      for:
        - name
        - author
    - work: fihrist
      at: work_374
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqatil-al-talibiyyin
  name:
    ar: مقاتل الطالبيين
    en: Maqatil al-Talibiyyin
    translit: Maqātil al-Ṭālibīyīn
  genres:
    - history
    - biography
  prominence: 3
  aliases:
    english-gloss:
      - The Killings of the Talibids
      - The Martyrdoms of the Talibids
  editions:
    - shamela: 12404
      editor: السيد أحمد صقر
      publisher: دار المعرفة
      place: بيروت
  ids:
    openiti: 0362AbuFarajIsbahani.MaqatilTalibiyyin
  sources:
    - work: kahhala
      at: 7/78
      for:
        - name
        - author
    - work: zirikli
      at: أبو الفرح الأصبهاني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ima-al-shawair
  name:
    ar: الإماء الشواعر
    en: al-Ima al-Shawa'ir
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 9221
      editor: جليل العطية
      publisher: دار النضال
      place: بيروت
      year: 1404/1984
      volumes: 1
  ids:
    openiti: 0362AbuFarajIsbahani.ImaShawacir
  sources:
    - work: kashf
      at: 1/161
      for:
        - name
        - author
    - work: hadiyya
      at: 1/681
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-diyarat-abu-al-faraj-al-isfahani
  name:
    ar: الديارات
    en: al-Diyarat
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 725
  ids:
    openiti: 0362AbuFarajIsbahani.Diyarat
  sources:
    - work: hadiyya
      at: 1/681
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-ghuraba
  name:
    ar: أدب الغرباء
    en: Adab al-Ghuraba
    translit: Adab al-ghurabāʼ
  attribution: disputed
  attribution_note: Some modern scholars doubt that it is his.
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0362AbuFarajIsbahani.AdabGhuraba
  sources:
    - work: kashf
      at: 1/43
      for:
        - name
        - author
    - work: hadiyya
      at: 1/681
      for:
        - name
        - author
    - work: openiti
      at: 0362AbuFarajIsbahani.AdabGhuraba
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-jahza-al-barmaki
  name:
    ar: أخبار جحظة البرمكي
    en: Akhbar Jahza al-Barmaki
    translit: Akhbār Jaḥẓah al-Barmakī
  genres:
    - biography
  prominence: 1
  sources:
    - work: kashf
      at: 1/26
      for:
        - name
        - author
    - work: hadiyya
      at: 1/681
      for:
        - name
        - author
  review:
    status: model-labelled
