- id: al-jam-wa-al-farq
  name:
    ar: الجمع والفرق
    en: al-Jam wa-l-Farq
  genres:
    - legal-maxims
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 14176
      editor: عبد الرحمن بن سلامة بن عبد الله المزيني
      publisher: دار الجيل
      place: بيروت
      volumes: 3
  ids:
    openiti: 0438IbnYusufJuwayni.JamcWaFarq
  sources:
    - work: hadiyya
      at: 1/451
      for:
        - name
        - author
    - work: kahhala
      at: 6/165
      for:
        - name
        - author
    - work: zirikli
      at: والد إمام الحرمين الجويني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-ithbat-al-istiwa-wa-al-fawqiyya
  name:
    ar: رسالة في إثبات الاستواء والفوقية ومسألة الحرف والصوت في القرآن المجيد
    en: Risala fi Ithbat al-Istiwa wa-l-Fawqiyya
  attribution: disputed
  attribution_note: The same text is transmitted as a work of Imad al-Din al-Wasiti (d. 711).
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 6475
      editor: أحمد معاذ بن علوان حقي
      publisher: دار طويق
      place: الرياض
      year: 1419/1998
  ids:
    openiti: 0438IbnYusufJuwayni.RisalaFiIthbat
  review:
    status: model-labelled

- id: mawqif-al-imam-wa-al-mamum
  name:
    ar: موقف الإمام والمأموم
    en: Mawqif al-Imam wa-l-Ma'mum
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12106
      editor: فيصل يوسف العلي
      year: 1425/2004
  ids:
    openiti: 0438IbnYusufJuwayni.MawqifImam
  sources:
    - work: kashf
      at: 2/1910
      for:
        - name
        - author
    - work: hadiyya
      at: 1/451
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tabsira-fi-al-waswasa
  name:
    ar: التبصرة في الوسوسة
    en: al-Tabsira fi al-Waswasa
    translit: al-Tabṣirah fī al-waswasah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/339
      for:
        - name
        - author
    - work: hadiyya
      at: 1/451
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muhit-li-abi-muhammad-al-juwayni
  name:
    ar: المحيط لأبي محمد الجويني
    en: al-Muhit li-Abi Muhammad al-Juwayni
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1621
      for:
        - name
        - author
    - work: hadiyya
      at: 1/451
      for:
        - name
        - author
  review:
    status: model-labelled
