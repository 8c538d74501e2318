- id: bidayat-al-mujtahid
  name:
    ar: بداية المجتهد ونهاية المقتصد
    en: Bidayat al-Mujtahid
    translit: Bidāyat al-mujtahid wa-nihāyat al-muqtaṣid
  genres:
    - general-fiqh
    - maliki-fiqh
  prominence: 4
  aliases:
    short-title:
      - بداية المجتهد
    english-title:
      - The Distinguished Jurist's Primer
    english-gloss:
      - The Beginning of the Independent Jurist and the End of the Mere Adherent
  editions:
    - shamela: 21739
      editor: فريد عبد العزيز الجندي
      publisher: دار الحديث
      place: القاهرة
      year: 1425/2004
      volumes: 2
  ids:
    openiti: 0595IbnRushdHafid.BidayatMujtahid
  sources:
    - work: kahhala
      at: 8/313
      for:
        - author
    - work: zirikli
      at: ابن رشد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fasl-al-maqal-ibn-rushd
  name:
    ar: فصل المقال
    en: Fasl al-Maqal
    translit: Faṣl al-maqāl
  genres:
    - philosophy
    - creed
  prominence: 4
  aliases:
    full-title:
      - فصل المقال فيما بين الحكمة والشريعة من الاتصال
    english-title:
      - The Decisive Treatise
      - On the Harmony of Religion and Philosophy
    english-gloss:
      - The Decisive Discourse
  translations:
    - language: fr
      title: Discours décisif
    - language: de
      title: Die entscheidende Abhandlung
    - language: de
      title: Maßgebliche Abhandlung
    - language: tr
      title: Felsefe-Din İlişkileri
  editions:
    - shamela: 12727
      editor: محمد عمارة
      publisher: دار المعارف
      volumes: 1
    - editor: George F. Hourani
      publisher: Brill
      place: Leiden
      year: 1959 CE
      volumes: 1
  ids:
    openiti: 0595IbnRushdHafid.FaslMaqal
  sources:
    - work: idah
      at: 2/192
      for:
        - name
        - author
    - work: hadiyya
      at: 2/104
      for:
        - name
        - author
    - work: zirikli
      at: ابن رشد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahafut-al-tahafut
  name:
    ar: تهافت التهافت
    en: Tahafut al-Tahafut
    translit: Tahāfut al-Tahāfut
  genres:
    - philosophy
  prominence: 4
  aliases:
    english-title:
      - The Incoherence of the Incoherence
    english-gloss:
      - Destructio Destructionis
      - The Destruction of the Destruction
  translations:
    - language: tr
      title: Tutarsızlığın Tutarsızlığı
    - language: ru
      title: Опровержение опровержения
  editions:
    - editor: Maurice Bouyges
      publisher: المطبعة الكاثوليكية
      place: بيروت
      year: 1930 CE
      volumes: 1
    - editor: سليمان دنيا
      publisher: دار المعارف
      place: القاهرة
      volumes: 2
  relations:
    study-of:
      - tahafut-al-falasifa
  sources:
    - work: hadiyya
      at: 2/104
      for:
        - author
    - work: fihrist
      at: work_2820
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kashf-an-manahij-al-adilla
  name:
    ar: الكشف عن مناهج الأدلة في عقائد الملة
    en: al-Kashf an Manahij al-Adilla
    translit: al-Kashf ʻan manāhij al-adillah fī ʻaqāʼid al-millah
  genres:
    - creed
    - philosophy
  prominence: 3
  aliases:
    short-title:
      - مناهج الأدلة
      - الكشف عن مناهج الأدلة
    english-title:
      - Faith and Reason in Islam
    english-gloss:
      - Exposition of the Methods of Proof
  sources:
    - work: hadiyya
      at: 2/104
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kulliyyat-fi-al-tibb
  name:
    ar: الكليات في الطب
    en: al-Kulliyyat fi al-Tibb
    translit: al-Kullīyāt fī al-ṭibb
  genres:
    - medicine
  prominence: 3
  aliases:
    popular-name:
      - Colliget
    english-gloss:
      - Generalities in Medicine
      - General Principles of Medicine
  ids:
    openiti: 0595IbnRushdHafid.KulliyyatFiTibb
  sources:
    - work: hadiyya
      at: 2/104
      for:
        - name
        - author
    - work: kahhala
      at: 8/313
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-daruri-fi-usul-al-fiqh
  name:
    ar: الضروري في أصول الفقه
    en: al-Daruri fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    popular-name:
      - مختصر المستصفى
  editions:
    - shamela: 1703
      editor: جمال الدين العلوي
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1994 CE
  relations:
    abridgement-of:
      - al-mustasfa
  ids:
    openiti: 0595IbnRushdHafid.DaruriFiUsulFiqh
  sources:
    - work: kahhala
      at: 8/313
      for:
        - author
  review:
    status: model-labelled

- id: al-qiyas-ibn-rushd-al-hafid
  name:
    ar: القياس
    en: al-Qiyas
  genres:
    - logic
  prominence: 1
  editions:
    - shamela: 9707
  sources:
    - work: shamela
      at: "9707"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talkhis-al-khataba
  name:
    ar: تلخيص الخطابة
    en: Talkhis al-Khataba
  genres:
    - logic
    - philosophy
  prominence: 2
  editions:
    - shamela: 698
  ids:
    openiti: 0595IbnRushdHafid.TalkhisKhitaba
  sources:
    - work: openiti
      at: 0595IbnRushdHafid.TalkhisKhitaba
      for:
        - author
    - work: shamela
      at: "698"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talkhis-al-safsata
  name:
    ar: تلخيص السفسطة
    en: Talkhis al-Safsata
  genres:
    - logic
  prominence: 2
  editions:
    - shamela: 21503
      editor: محمد سليم سالم
      publisher: دار الكتب المصرية
      place: القاهرة
      year: 1972 CE
      volumes: 1
  ids:
    openiti: 0595IbnRushdHafid.TalkhisSafsata
  sources:
    - work: openiti
      at: 0595IbnRushdHafid.TalkhisSafsata
      for:
        - author
    - work: shamela
      at: "21503"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risalat-al-nafs
  name:
    ar: رسالة النفس
    en: Risalat al-Nafs
  genres:
    - philosophy
  prominence: 1
  editions:
    - shamela: 9737
  ids:
    openiti: 0595IbnRushdHafid.RisalatNafs
  sources:
    - work: openiti
      at: 0595IbnRushdHafid.RisalatNafs
      for:
        - author
    - work: shamela
      at: "9737"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talkhis-kitab-al-nafs
  name:
    ar: تلخيص كتاب النفس
    en: Talkhis Kitab al-Nafs
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - Middle Commentary on Aristotle's De Anima
  relations:
    commentary-on:
      - fi-al-nafs
  sources:
    - work: zirikli
      at: ابن رشد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talkhis-kitab-al-shir
  name:
    ar: تلخيص كتاب الشعر
    en: Talkhis Kitab al-Shi'r
  genres:
    - rhetoric
  prominence: 2
  relations:
    commentary-on:
      - fann-al-shir
  review:
    status: model-labelled

- id: tafsir-ma-bad-al-tabia
  name:
    ar: تفسير ما بعد الطبيعة
    en: Tafsir Ma Ba'd al-Tabi'a
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-gloss:
      - The Long Commentary on the Metaphysics
  relations:
    commentary-on:
      - ma-bad-al-tabia
  review:
    status: model-labelled

- id: sharh-al-burhan-li-ibn-rushd-al-hafid
  name:
    ar: شرح البرهان لابن رشد الحفيد
    en: Sharh al-Burhan li-Ibn Rushd al-Hafid
    translit: Sharḥ al-Burhān li-Ibn Rushd al-Ḥafīd
  genres:
    - logic
  prominence: 2
  ids:
    openiti: 0595IbnRushdHafid.SharhBurhan
  sources:
    - work: openiti
      at: 0595IbnRushdHafid.SharhBurhan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talkhis-al-burhan-li-ibn-rushd-al-hafid
  name:
    ar: تلخيص البرهان لابن رشد الحفيد
    en: Talkhis al-Burhan li-Ibn Rushd al-Hafid
    translit: Talkhīṣ al-Burhān li-Ibn Rushd al-Ḥafīd
  genres:
    - logic
  prominence: 2
  ids:
    openiti: 0595IbnRushdHafid.TalkhisBurhan
  sources:
    - work: openiti
      at: 0595IbnRushdHafid.TalkhisBurhan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talkhis-al-ibara-li-ibn-rushd-al-hafid
  name:
    ar: تلخيص العبارة لابن رشد الحفيد
    en: Talkhis al-Ibara li-Ibn Rushd al-Hafid
    translit: Talkhīṣ al-ʻIbārah li-Ibn Rushd al-Ḥafīd
  genres:
    - logic
  prominence: 2
  ids:
    openiti: 0595IbnRushdHafid.TalkhisCibara
  sources:
    - work: openiti
      at: 0595IbnRushdHafid.TalkhisCibara
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talkhis-al-kawn-wa-al-fasad-li-ibn-rushd-al-hafid
  name:
    ar: تلخيص الكون والفساد لابن رشد الحفيد
    en: Talkhis al-Kawn wa-l-Fasad li-Ibn Rushd al-Hafid
    translit: Talkhīṣ al-Kawn wa-al-fasād li-Ibn Rushd al-Ḥafīd
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 0595IbnRushdHafid.TalkhisKawnWaFasad
  sources:
    - work: openiti
      at: 0595IbnRushdHafid.TalkhisKawnWaFasad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talkhis-al-sama-wa-al-alam-li-ibn-rushd-al-hafid
  name:
    ar: تلخيص السماء والعالم لابن رشد الحفيد
    en: Talkhis al-Sama wa-l-Alam li-Ibn Rushd al-Hafid
    translit: Talkhīṣ al-Samāʼ wa-al-ʻālam li-Ibn Rushd al-Ḥafīd
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 0595IbnRushdHafid.TalkhisSamaWaCalam
  sources:
    - work: openiti
      at: 0595IbnRushdHafid.TalkhisSamaWaCalam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-urjuzat-ibn-sina-li-ibn-rushd-al-hafid
  name:
    ar: شرح أرجوزة ابن سينا لابن رشد الحفيد
    en: Sharh Urjuzat Ibn Sina li-Ibn Rushd al-Hafid
    translit: Sharḥ Urjūzat Ibn Sīnā li-Ibn Rushd al-Ḥafīd
  genres:
    - medicine
  prominence: 2
  relations:
    commentary-on:
      - al-urjuza-fi-al-tibb
  sources:
    - work: hadiyya
      at: 2/104
      for:
        - author
      says:
        name: شرح الأرجوزة لابن سينا في الطب
    - work: zirikli
      at: ابن رشد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-hayawan-ibn-rushd-al-hafid
  name:
    ar: كتاب الحيوان لابن رشد الحفيد
    en: Kitab al-Hayawan li-Ibn Rushd al-Hafid
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: kahhala
      at: 8/313
      for:
        - name
        - author
    - work: hadiyya
      at: 2/104
      for:
        - name
        - author
  review:
    status: model-labelled
