- id: al-risala-al-qushayriyya
  name:
    ar: الرسالة القشيرية
    en: al-Risala al-Qushayriyya
    translit: al-Risālah al-Qushayrīyah
  genres:
    - sufism
  prominence: 4
  aliases:
    short-title:
      - الرسالة
    popular-name:
      - رسالة القشيري
    english-title:
      - Al-Qushayri's Epistle on Sufism
      - Principles of Sufism
    english-gloss:
      - The Qushayri Treatise
      - The Epistle of al-Qushayri
  translations:
    - language: de
      title: Das Sendschreiben al-Qušayrīs über das Sufitum
    - language: tr
      title: Kuşeyrî Risâlesi
    - language: ur
      title: رسالہ قشیریہ
  editions:
    - shamela: 9953
      publisher: دار المعارف
      place: القاهرة
      volumes: 2
  ids:
    openiti: 0465IbnHawazinQushayri.RisalaQushayriyya
  sources:
    - work: kashf
      at: 1/882
      for:
        - name
        - author
    - work: hadiyya
      at: 1/608
      for:
        - name
        - author
    - work: kahhala
      at: 6/6
      for:
        - name
        - author
    - work: zirikli
      at: القشيري
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lataif-al-isharat-al-qushayri
  name:
    ar: لطائف الإشارات
    en: Lata'if al-Isharat
    translit: Laṭāʼif al-ishārāt
  genres:
    - tafsir
    - sufism
  prominence: 3
  aliases:
    popular-name:
      - تفسير القشيري
    english-title:
      - Subtle Allusions
    english-gloss:
      - The Subtleties of the Allusions
  editions:
    - shamela: 23629
      editor: إبراهيم البسيوني
      publisher: الهيئة المصرية العامة للكتاب
  ids:
    openiti: 0465IbnHawazinQushayri.LataifIsharat
  sources:
    - work: kashf
      at: 2/1551
      for:
        - name
        - author
    - work: hadiyya
      at: 1/608
      for:
        - name
        - author
    - work: zirikli
      at: القشيري
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nahw-al-qulub
  name:
    ar: نحو القلوب
    en: Nahw al-Qulub
  genres:
    - sufism
  prominence: 2
  aliases:
    english-gloss:
      - The Grammar of Hearts
  editions:
    - shamela: 37067
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1426/2005
      volumes: 1
  ids:
    openiti: 0465IbnHawazinQushayri.NahwQulub
  sources:
    - work: hadiyya
      at: 1/608
      for:
        - name
        - author
  review:
    status: model-labelled
