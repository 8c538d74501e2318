- id: al-qanun-fi-al-tibb
  name:
    ar: القانون في الطب
    en: al-Qanun fi al-Tibb
    translit: al-Qānūn fī al-ṭibb
  genres:
    - medicine
  prominence: 5
  aliases:
    short-title:
      - القانون
    english-title:
      - The Canon of Medicine
    english-gloss:
      - Canon Medicinae
      - The Law of Medicine
  translations:
    - language: ru
      title: Канон врачебной науки
    - language: fr
      title: Canon de la médecine
    - language: de
      title: Kanon der Medizin
    - language: tr
      title: El-Kânûn fi't-Tıbb
  editions:
    - shamela: 10706
      editor: محمد أمين الضناوي
    - publisher: مطبعة بولاق
      place: بولاق
      year: 1294
      volumes: 3
  ids:
    openiti: 0428IbnSina.QanunFiTibb
  sources:
    - work: kashf
      at: 2/1311
      for:
        - name
        - author
    - work: hadiyya
      at: 1/309
      for:
        - author
    - work: kahhala
      at: 4/20
      for:
        - name
        - author
    - work: fihrist
      at: work_1009
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shifa-ibn-sina
  name:
    ar: كتاب الشفاء
    en: Kitab al-Shifa
    translit: Kitāb al-Shifāʼ
  genres:
    - philosophy
    - logic
  prominence: 4
  aliases:
    english-title:
      - The Metaphysics of The Healing
    english-gloss:
      - The Book of Healing
      - The Book of the Cure
      - Sufficientia
  translations:
    - language: de
      title: Das Buch der Genesung der Seele
    - language: ru
      title: Книга исцеления
  editions:
    - editor: إبراهيم مدكور وآخرون
      place: القاهرة
  sources:
    - work: kashf
      at: 2/1055
      for:
        - name
        - author
    - work: fihrist
      at: work_1286
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-isharat-wa-al-tanbihat
  name:
    ar: الإشارات والتنبيهات
    en: al-Isharat wa-l-Tanbihat
    translit: al-Ishārāt wa-al-tanbīhāt
  genres:
    - philosophy
    - logic
  prominence: 4
  aliases:
    short-title:
      - الإشارات
    english-title:
      - Remarks and Admonitions
    english-gloss:
      - Pointers and Reminders
      - The Book of Directives and Remarks
  translations:
    - language: fr
      title: Livre des directives et remarques
    - language: tr
      title: İşaretler ve Tembihler
    - language: ru
      title: Указания и наставления
  editions:
    - editor: سليمان دنيا
      publisher: دار المعارف
      place: القاهرة
    - editor: Jacques Forget
      publisher: Brill
      place: Leiden
      year: 1892 CE
      volumes: 1
  ids:
    openiti: 0428IbnSina.IsharatWaTanbihat
  sources:
    - work: kashf
      at: 1/94
      for:
        - name
        - author
    - work: hadiyya
      at: 1/308
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-najat-ibn-sina
  name:
    ar: كتاب النجاة
    en: Kitab al-Najat
    translit: Kitāb al-Najāh
  role: abridger
  genres:
    - philosophy
    - logic
  prominence: 3
  aliases:
    english-gloss:
      - The Book of Salvation
      - The Book of Deliverance
  translations:
    - language: ru
      title: Книга спасения
  relations:
    abridgement-of:
      - al-shifa-ibn-sina
  ids:
    openiti: 0428IbnSina.Najat
  sources:
    - work: kashf
      at: 2/1929
      for:
        - name
        - author
  review:
    status: model-labelled

- id: danishnama-yi-alai
  name:
    ar: دانشنامه علائي
    en: Danishnama-yi Ala'i
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-gloss:
      - The Book of Knowledge for Ala al-Dawla
  translations:
    - language: fr
      title: Le Livre de science
  sources:
    - work: hadiyya
      at: 1/309
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-nayruziyya
  name:
    ar: الرسالة النيروزية
    en: al-Risala al-Nayruziyya
  genres:
    - philosophy
  prominence: 1
  editions:
    - shamela: 982
  sources:
    - work: kashf
      at: 1/897
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-siyasa-ibn-sina
  name:
    ar: السياسة
    en: al-Siyasa
  genres:
    - philosophy
  prominence: 2
  editions:
    - shamela: 7227
  ids:
    openiti: 0428IbnSina.Siyasa
  sources:
    - work: kashf
      at: 1/873
      for:
        - author
  review:
    status: model-labelled

- id: al-mabda-wa-al-maad-li-ibn-sina
  name:
    ar: المبدأ والمعاد لابن سينا
    en: al-Mabda wa-l-Ma'ad li-Ibn Sina
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/309
      for:
        - author
  review:
    status: model-labelled

- id: al-adhawiyya-fi-al-maad
  name:
    ar: الأضحوية في المعاد
    en: al-Adhawiyya fi al-Ma'ad
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kashf
      at: 1/846
      for:
        - author
  review:
    status: model-labelled

- id: al-qasida-al-ayniyya-fi-al-nafs
  name:
    ar: القصيدة العينية في النفس
    en: al-Qasida al-Ayniyya fi al-Nafs
  genres:
    - poetry
    - philosophy
  prominence: 2
  aliases:
    popular-name:
      - عينية ابن سينا
  sources:
    - work: kashf
      at: 2/1341
      for:
        - author
  review:
    status: model-labelled

- id: al-adwiya-al-qalbiyya
  name:
    ar: الأدوية القلبية
    en: al-Adwiya al-Qalbiyya
  genres:
    - medicine
  prominence: 2
  aliases:
    english-gloss:
      - Treatise on Cardiac Drugs
      - De Viribus Cordis
  sources:
    - work: hadiyya
      at: 1/308
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-urjuza-fi-al-tibb
  name:
    ar: الأرجوزة في الطب
    en: al-Urjuza fi al-Tibb
  genres:
    - medicine
  prominence: 2
  aliases:
    english-title:
      - Avicenna's Poem on Medicine
    english-gloss:
      - Cantica Avicennae
  translations:
    - language: fr
      title: Poème de la médecine
  sources:
    - work: kashf
      at: 1/63
      for:
        - name
        - author
    - work: fihrist
      at: work_9938
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uyun-al-hikma
  name:
    ar: عيون الحكمة
    en: Uyun al-Hikma
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kashf
      at: 2/1186
      for:
        - name
        - author
    - work: hadiyya
      at: 1/309
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-al-ishq-li-ibn-sina
  name:
    ar: رسالة في العشق لابن سينا
    en: Risala fi al-Ishq li-Ibn Sina
    translit: Risālah fī al-ʻishq li-Ibn Sīnā
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: fihrist
      at: work_3753
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lisan-al-arab-li-ibn-sina
  name:
    ar: لسان العرب لابن سينا
    en: Lisan al-Arab li-Ibn Sina
    translit: Lisān al-ʻArab li-Ibn Sīnā
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/309
      for:
        - name
        - author
    - work: kahhala
      at: 4/20
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hikma-al-mashriqiyya
  name:
    ar: الحكمة المشرقية
    en: al-Hikma al-Mashriqiyya
    translit: al-Ḥikmah al-mashriqīyah
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kashf
      at: 1/685
      for:
        - name
        - author
    - work: hadiyya
      at: 1/309
      for:
        - name
        - author
    - work: fihrist
      at: work_5283
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mujaz-al-kabir
  name:
    ar: الموجز الكبير في المنطق
    en: al-Mujaz al-Kabir fi al-Mantiq
    translit: al-Mūjaz al-kabīr fī al-manṭiq
  genres:
    - logic
  prominence: 1
  sources:
    - work: kashf
      at: 2/1900
      for:
        - name
        - author
    - work: hadiyya
      at: 1/309
      for:
        - name
        - author
    - work: kahhala
      at: 4/20
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hidaya-li-ibn-sina
  name:
    ar: الهداية لابن سينا
    en: al-Hidaya li-Ibn Sina
    translit: al-Hidāyah li-Ibn Sīnā
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kashf
      at: 2/2022
      for:
        - name
        - author
    - work: hadiyya
      at: 1/309
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-alwahiyya-li-ibn-sina
  name:
    ar: الرسالة الألواحية لابن سينا
    en: al-Risala al-Alwahiyya li-Ibn Sina
    translit: al-Risālah al-alwāḥīyah li-Ibn Sīnā
  genres:
    - medicine
  prominence: 2
  ids:
    openiti: 0428IbnSina.RisalaAlwahiyya
  sources:
    - work: openiti
      at: 0428IbnSina.RisalaAlwahiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taliqat-li-ibn-sina
  name:
    ar: التعليقات لابن سينا
    en: al-Ta'liqat li-Ibn Sina
    translit: al-Taʻlīqāt li-Ibn Sīnā
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 0428IbnSina.Tacliqat
  sources:
    - work: openiti
      at: 0428IbnSina.Tacliqat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risalat-al-hudud-li-ibn-sina
  name:
    ar: رسالة الحدود لابن سينا
    en: Risalat al-Hudud li-Ibn Sina
    translit: Risālat al-ḥudūd li-Ibn Sīnā
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: fihrist
      at: work_4548
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hasil-wa-al-mahsul
  name:
    ar: الحاصل والمحصول
    en: al-Hasil wa-l-Mahsul
    translit: al-Ḥāṣil wa-al-maḥṣūl
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kashf
      at: 1/624
      for:
        - name
        - author
    - work: hadiyya
      at: 1/309
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mubahathat-li-ibn-sina
  name:
    ar: المباحثات لابن سينا
    en: al-Mubahathat li-Ibn Sina
    translit: al-Mubāḥathāt li-Ibn Sīnā
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/309
      for:
        - name
        - author
    - work: fihrist
      at: work_5134
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taqasim-al-hikma
  name:
    ar: تقاسيم الحكمة
    en: Taqasim al-Hikma
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: kahhala
      at: 4/20
      for:
        - name
        - author
    - work: kashf
      at: 1/463
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-awsat-al-jurjani
  name:
    ar: الأوسط الجرجاني
    en: al-Awsat al-Jurjani
  genres:
    - logic
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/309
      for:
        - name
        - author
    - work: kashf
      at: 1/201
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qiyam-al-ard-fi-wasat-al-sama
  name:
    ar: قيام الأرض في وسط السماء
    en: Qiyam al-Ard fi Wasat al-Sama
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/309
      for:
        - name
        - author
  review:
    status: model-labelled
