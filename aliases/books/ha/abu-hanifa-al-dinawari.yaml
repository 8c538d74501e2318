- id: al-akhbar-al-tiwal
  name:
    ar: الأخبار الطوال
    en: al-Akhbar al-Tiwal
    translit: al-Akhbār al-ṭiwāl
  genres:
    - history
  prominence: 3
  aliases:
    english-gloss:
      - The Long Narratives
      - The Book of Lengthy Histories
  editions:
    - shamela: 9760
      editor: عبد المنعم عامر
      publisher: وزارة الثقافة والإرشاد القومي
      year: 1960 CE
  ids:
    openiti: 0282AbuHanifaDinawari.AkhbarTiwal
  sources:
    - work: idah
      at: 1/43
      for:
        - name
        - author
    - work: hadiyya
      at: 1/52
      for:
        - name
        - author
    - work: kahhala
      at: 1/218
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "86"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nabat-al-dinawari
  name:
    ar: كتاب النبات
    en: Kitab al-Nabat
  genres:
    - philology
    - other-sciences
  prominence: 2
  aliases:
    english-gloss:
      - The Book of Plants
  sources:
    - work: hadiyya
      at: 1/52
      for:
        - name
        - author
    - work: kahhala
      at: 1/218
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "86"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jabr-wa-al-muqabala-li-abi-hanifa-al-dinawari
  name:
    ar: الجبر والمقابلة لأبي حنيفة الدينوري
    en: al-Jabr wa-l-Muqabala li-Abi Hanifa al-Dinawari
    translit: al-Jabr wa-al-muqābalah li-Abī Ḥanīfah al-Dīnawarī
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1407
      for:
        - name
        - author
    - work: hadiyya
      at: 1/52
      for:
        - name
        - author
    - work: kahhala
      at: 1/218
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ma-yalhanu-fihi-al-amma-li-abi-hanifa-al-dinawari
  name:
    ar: ما يلحن فيه العامة لأبي حنيفة الدينوري
    en: Ma Yalhanu Fihi al-Amma li-Abi Hanifa al-Dinawari
    translit: Mā yalḥanu fīhi al-ʻāmmah li-Abī Ḥanīfah al-Dīnawarī
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/52
      for:
        - name
        - author
    - work: idah
      at: 2/421
      for:
        - name
        - author
    - work: kahhala
      at: 1/218
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shir-wa-al-shuara-li-abi-hanifa-al-dinawari
  name:
    ar: الشعر والشعراء لأبي حنيفة الدينوري
    en: al-Shi'r wa-l-Shu'ara li-Abi Hanifa al-Dinawari
    translit: al-Shiʻr wa-al-shuʻarāʼ li-Abī Ḥanīfah al-Dīnawarī
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/52
      for:
        - name
        - author
    - work: idah
      at: 2/306
      for:
        - name
        - author
    - work: kahhala
      at: 1/218
      for:
        - name
        - author
  review:
    status: model-labelled

- id: islah-al-mantiq-abu-hanifa-al-dinawari
  name:
    ar: إصلاح المنطق لأبي حنيفة الدينوري
    en: Islah al-Mantiq li-Abi Hanifa al-Dinawari
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/52
      for:
        - name
        - author
    - work: kashf
      at: 1/108
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-rasad-al-isbahani
  name:
    ar: الرد على رصد الأصبهاني
    en: al-Radd ala Rasad al-Isbahani
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/52
      for:
        - author
    - work: idah
      at: 2/298
      for:
        - name
        - author
  review:
    status: model-labelled
