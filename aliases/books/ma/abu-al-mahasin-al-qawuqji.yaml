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

- id: fath-al-rahman-fi-fadail-ramadan
  name:
    ar: فتح الرحمن في فضائل رمضان
    en: Fath al-Rahman fi Fada'il Ramadan
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/387
      for:
        - name
        - author
    - work: idah
      at: 2/164
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-barqa-al-dahshiyya-fi-lubs-khirqat-al-sufiyya
  name:
    ar: البرقة الدهشية في لبس خرقة الصوفية
    en: al-Barqa al-Dahshiyya fi Lubs Khirqat al-Sufiyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/387
      for:
        - author
    - work: idah
      at: 1/177
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jamal-al-raqs-fi-qiraat-hafs
  name:
    ar: جمال الرقص في قراءة حفص
    en: Jamal al-Raqs fi Qira'at Hafs
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/387
      for:
        - name
        - author
    - work: idah
      at: 1/365
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-zahr-fi-sharh-hizb-al-bahr
  name:
    ar: خلاصة الزهر في شرح حزب البحر
    en: Khulasat al-Zahr fi Sharh Hizb al-Bahr
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - hizb-al-bahr
  sources:
    - work: hadiyya
      at: 2/387
      for:
        - name
        - author
    - work: idah
      at: 1/435
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ruh-al-bayan-fi-khawass-al-nabat-wa-l-hayawan
  name:
    ar: روح البيان في خواص النبات والحيوان
    en: Ruh al-Bayan fi Khawass al-Nabat wa-l-Hayawan
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/387
      for:
        - name
        - author
    - work: idah
      at: 1/585
      for:
        - name
        - author
  review:
    status: model-labelled
