- id: al-lulu-al-marsu
  name:
    ar: اللؤلؤ المرصوع
    en: al-Lu'lu al-Marsu
  genres:
    - hadith-defects
  prominence: 1
  aliases:
    full-title:
      - اللؤلؤ المرصوع فيما لا أصل له أو بأصله موضوع
  editions:
    - shamela: 6063
      editor: فواز أحمد زمرلي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1415
  ids:
    openiti: 1305IbnKhalilQawuqjiTarabulusi.LuluMarsuc
  sources:
    - work: idah
      at: 2/416
      for:
        - name
        - author
    - work: hadiyya
      at: 2/388
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-al-fayyah
  name:
    ar: الجامع الفياح للكتب الثلاثة الصحاح
    en: al-Jami al-Fayyah li-l-Kutub al-Thalatha al-Sihah
    translit: al-Jāmiʻ al-fayyāḥ lil-kutub al-thalāthah al-ṣiḥāḥ
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/387
      for:
        - name
        - author
    - work: idah
      at: 1/356
      for:
        - name
        - author
    - work: tdv
      at: kavukci
      for:
        - name
        - author
  review:
    status: model-labelled

- id: madin-al-laali
  name:
    ar: معدن اللآلي في الأسانيد العوالي
    en: Ma'din al-La'ali fi al-Asanid al-Awali
    translit: Maʻdin al-laʼālī fī al-asānīd al-ʻawālī
  genres:
    - bibliography
  prominence: 1
  sources:
    - work: kahhala
      at: 8/212
      for:
        - name
        - author
    - work: tdv
      at: kavukci
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rabi-al-jinan
  name:
    ar: ربيع الجنان في تفسير القرآن
    en: Rabi al-Jinan fi Tafsir al-Qur'an
    translit: Rabīʻ al-jinān fī tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/387
      for:
        - name
        - author
    - work: idah
      at: 1/548
      for:
        - name
        - author
    - work: kahhala
      at: 8/212
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bahja-al-qudsiyya-fi-al-ansab-al-nabawiyya
  name:
    ar: البهجة القدسية في الأنساب النبوية
    en: al-Bahja al-Qudsiyya fi al-Ansab al-Nabawiyya
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kahhala
      at: 9/287
      for:
        - name
        - author
    - work: hadiyya
      at: 2/387
      for:
        - name
        - author
    - work: idah
      at: 1/202
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dhahab-al-ibriz-sharh-al-mujam-al-wajiz
  name:
    ar: الذهب الإبريز شرح المعجم الوجيز
    en: al-Dhahab al-Ibriz Sharh al-Mu'jam al-Wajiz
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - al-mujam-al-wajiz-fi-ahadith-al-nabi-al-aziz
  sources:
    - work: kahhala
      at: 9/287
      for:
        - name
        - author
    - work: idah
      at: 1/544
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-itimad-fi-al-itiqad-abu-al-mahasin-al-qawuqji
  name:
    ar: الاعتماد في الاعتقاد لأبي المحاسن القاوقجي
    en: al-I'timad fi al-I'tiqad li-Abi al-Mahasin al-Qawuqji
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/387
      for:
        - name
        - author
    - work: idah
      at: 1/98
      for:
        - name
        - author
  review:
    status: model-labelled
