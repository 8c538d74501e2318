- id: takhlis-al-ibriz
  name:
    ar: تخليص الإبريز في تلخيص باريز
    en: Takhlis al-Ibriz
    translit: Takhlīṣ al-ibrīz fī talkhīṣ Bārīz
  genres:
    - geography
    - literature
  prominence: 3
  aliases:
    short-title:
      - تخليص الإبريز
    english-title:
      - An Imam in Paris
    english-gloss:
      - The Extraction of Pure Gold in the Abridgement of Paris
  translations:
    - language: fr
      title: L'Or de Paris
    - language: de
      title: Ein Muslim entdeckt Europa
    - language: tr
      title: Paris Gözlemleri
  sources:
    - work: idah
      at: 1/270
      for:
        - name
        - author
    - work: hadiyya
      at: 1/370
      for:
        - author
  review:
    status: model-labelled

- id: nihayat-al-ijaz-al-tahtawi
  name:
    ar: نهاية الإيجاز في سيرة ساكن الحجاز
    en: Nihayat al-Ijaz fi Sirat Sakin al-Hijaz
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 1515
      publisher: دار الذخائر
      place: القاهرة
      year: 1419
  ids:
    openiti: 1290RifacaTahtawi.NihayatIjaz
  sources:
    - work: hadiyya
      at: 1/370
      for:
        - name
        - author
    - work: kahhala
      at: 4/168
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manahij-al-albab-al-misriyya
  name:
    ar: مناهج الألباب المصرية
    en: Manahij al-Albab al-Misriyya
  genres:
    - general
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/370
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-murshid-al-amin-li-al-banat-wa-al-banin
  name:
    ar: المرشد الأمين للبنات والبنين
    en: al-Murshid al-Amin li-l-Banat wa-l-Banin
  genres:
    - general
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/370
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anwar-tawfiq-al-jalil
  name:
    ar: أنوار توفيق الجليل في أخبار مصر وتوثيق بني إسماعيل
    en: Anwar Tawfiq al-Jalil fi Akhbar Misr wa-Tawthiq Bani Isma'il
    translit: Anwār Tawfīq al-jalīl fī akhbār Miṣr wa-tawthīq Banī Ismāʻīl
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/370
      for:
        - name
        - author
    - work: idah
      at: 1/143
      for:
        - name
        - author
    - work: tdv
      at: rifaa-et-tahtavi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taribat-al-shafiya
  name:
    ar: التعريبات الشافية لمريد الجغرافية
    en: al-Ta'ribat al-Shafiya li-Murid al-Jughrafiyya
    translit: al-Taʻrībāt al-shāfiyah li-murīd al-jughrāfīyah
  role: translator
  genres:
    - geography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/370
      for:
        - author
    - work: idah
      at: 1/295
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qalaid-al-mafakhir
  name:
    ar: قلائد المفاخر في غريب عوائد الأوائل والأواخر
    en: Qala'id al-Mafakhir fi Gharib Awa'id al-Awa'il wa-l-Awakhir
    translit: Qalāʼid al-mafākhir fī gharīb ʻawāʼid al-awāʼil wa-al-awākhir
  role: translator
  genres:
    - geography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/370
      for:
        - name
        - author
    - work: idah
      at: 2/239
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jamal-al-ajurrumiyya
  name:
    ar: جمال الآجرومية
    en: Jamal al-Ajurrumiyya
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/370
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

- id: al-qawl-al-sadid-fi-al-ijtihad-wa-l-taqlid
  name:
    ar: القول السديد في الاجتهاد والتقليد
    en: al-Qawl al-Sadid fi al-Ijtihad wa-l-Taqlid
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 4/168
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-maktabiyya
  name:
    ar: التحفة المكتبية لتقريب اللغة العربية
    en: al-Tuhfa al-Maktabiyya li-Taqrib al-Lugha al-Arabiyya
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 4/168
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawaqi-al-aflak-fi-waqai-tilimak
  name:
    ar: مواقع الأفلاك في وقائع تليماك
    en: Mawaqi al-Aflak fi Waqa'i Tilimak
  role: translator
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/370
      for:
        - author
      says:
        name: مواقع الأفلاك في اخبار تلماك
  review:
    status: model-labelled
