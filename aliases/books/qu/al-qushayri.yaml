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

- id: al-taysir-fi-al-tafsir-li-al-qushayri
  name:
    ar: التيسير في التفسير للقشيري
    en: al-Taysir fi al-Tafsir li-l-Qushayri
    translit: al-Taysīr fī al-tafsīr lil-Qushayrī
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 1/520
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

- id: al-fusul-fi-al-usul-li-al-qushayri
  name:
    ar: الفصول في الأصول للقشيري
    en: al-Fusul fi al-Usul li-l-Qushayri
    translit: al-Fuṣūl fī al-uṣūl lil-Qushayrī
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/608
      for:
        - name
        - author
    - work: idah
      at: 2/194
      for:
        - name
        - author
    - work: kahhala
      at: 6/6
      for:
        - name
        - author
    - work: tdv
      at: kuseyri-abdulkerim-b-hevazin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-miraj-li-al-qushayri
  name:
    ar: المعراج للقشيري
    en: al-Mi'raj li-l-Qushayri
    translit: al-Miʻrāj lil-Qushayrī
  genres:
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 2/1460
      for:
        - name
        - author
    - work: hadiyya
      at: 1/608
      for:
        - name
        - author
    - work: tdv
      at: kuseyri-abdulkerim-b-hevazin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manthur-al-khitab
  name:
    ar: منثور الخطاب في مشهور الأبواب
    en: Manthur al-Khitab fi Mashhur al-Abwab
    translit: Manthūr al-khiṭāb fī mashhūr al-abwāb
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/608
      for:
        - author
      says:
        name: منثور الخطاب في شهود الألباب
    - work: fihrist
      at: work_5697
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shikayat-ahl-al-sunna
  name:
    ar: شكاية أهل السنة بحكاية ما نالهم من المحنة
    en: Shikayat Ahl al-Sunna bi-Hikayat ma Nalahum min al-Mihna
    translit: Shikāyat ahl al-sunnah bi-ḥikāyat mā nālahum min al-miḥnah
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/608
      for:
        - name
        - author
    - work: tdv
      at: kuseyri-abdulkerim-b-hevazin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahbir-fi-al-tadhkir
  name:
    ar: التحبير في التذكير
    en: al-Tahbir fi al-Tadhkir
    translit: al-Taḥbīr fī al-tadhkīr
  genres:
    - sufism
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/354
      for:
        - author
      says:
        name: التحبير في علم التذكير
    - work: tdv
      at: kuseyri-abdulkerim-b-hevazin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uyun-al-ajwiba
  name:
    ar: عيون الأجوبة في فنون الأسئلة
    en: Uyun al-Ajwiba fi Funun al-As'ila
    translit: ʻUyūn al-ajwibah fī funūn al-asʼilah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1183
      for:
        - name
        - author
    - work: hadiyya
      at: 1/608
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hayat-al-arwah-wa-l-dalil-ila-tariq-al-salah
  name:
    ar: حياة الأرواح والدليل إلى طريق الصلاح
    en: Hayat al-Arwah wa-l-Dalil ila Tariq al-Salah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 6/6
      for:
        - name
        - author
    - work: hadiyya
      at: 1/608
      for:
        - name
        - author
    - work: idah
      at: 1/424
      for:
        - name
        - author
  review:
    status: model-labelled

- id: arbaun-hadithan-al-qushayri
  name:
    ar: أربعون حديثا للقشيري
    en: Arba'un Hadithan li-l-Qushayri
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 6/6
      for:
        - name
        - author
    - work: hadiyya
      at: 1/608
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulghat-al-maqasid
  name:
    ar: بلغة المقاصد
    en: Bulghat al-Maqasid
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/608
      for:
        - name
        - author
    - work: idah
      at: 1/194
      for:
        - name
        - author
  review:
    status: model-labelled
