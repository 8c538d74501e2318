- id: sharh-tashrih-al-qanun
  name:
    ar: شرح تشريح القانون
    en: Sharh Tashrih al-Qanun
    translit: Sharḥ tashrīḥ al-Qānūn
  genres:
    - medicine
  prominence: 3
  aliases:
    english-gloss:
      - Commentary on Anatomy in Avicenna's Canon
  editions:
    - shamela: 802
  relations:
    commentary-on:
      - al-qanun-fi-al-tibb
  ids:
    openiti: 0687IbnNafis.SharhTashrihQanun
  sources:
    - work: openiti
      at: 0687IbnNafis.SharhTashrihQanun
      for:
        - author
    - work: shamela
      at: "802"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shamil-fi-al-sinaa-al-tibbiyya
  name:
    ar: الشامل في الصناعة الطبية
    en: al-Shamil fi al-Sina'a al-Tibbiyya
  genres:
    - medicine
  prominence: 2
  editions:
    - shamela: 240
      editor: يوسف زيدان
      publisher: المجمع الثقافي
      place: أبو ظبي
  ids:
    openiti: 0687IbnNafis.ShamilFiSinacaTibbiyya
  sources:
    - work: openiti
      at: 0687IbnNafis.ShamilFiSinacaTibbiyya
      for:
        - author
    - work: shamela
      at: "240"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mujaz-fi-al-tibb
  name:
    ar: الموجز في الطب
    en: al-Mujaz fi al-Tibb
  genres:
    - medicine
  prominence: 2
  aliases:
    popular-name:
      - موجز القانون
  relations:
    abridgement-of:
      - al-qanun-fi-al-tibb
  sources:
    - work: kashf
      at: 2/1899
      for:
        - author
    - work: hadiyya
      at: 1/714
      for:
        - author
    - work: fihrist
      at: work_2635
      for:
        - author
  review:
    status: model-labelled

- id: al-risala-al-kamiliyya
  name:
    ar: الرسالة الكاملية في السيرة النبوية
    en: al-Risala al-Kamiliyya
  genres:
    - philosophy
  prominence: 2
  aliases:
    short-title:
      - الرسالة الكاملية
    popular-name:
      - فاضل بن ناطق
    english-title:
      - Theologus Autodidactus
  sources:
    - work: kashf
      at: 1/885
      for:
        - name
        - author
    - work: hadiyya
      at: 1/714
      for:
        - name
        - author
    - work: kahhala
      at: 7/58
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-fusul-abuqrat-li-ibn-al-nafis
  name:
    ar: شرح فصول أبقراط
    en: Sharh Fusul Abuqrat
  genres:
    - medicine
  prominence: 2
  relations:
    commentary-on:
      - fusul-abuqrat
  sources:
    - work: hadiyya
      at: 1/714
      for:
        - name
        - author
    - work: fihrist
      at: work_20966
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muhadhdhab-fi-al-kuhl-al-mujarrab
  name:
    ar: المهذب في الكحل المجرب
    en: al-Muhadhdhab fi al-Kuhl al-Mujarrab
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/714
      for:
        - author
  review:
    status: model-labelled

- id: bughyat-al-talibin-wa-hujjat-al-mutatabbibin
  name:
    ar: بغية الطالبين وحجة المتطببين
    en: Bughyat al-Talibin wa-Hujjat al-Mutatabbibin
    translit: Bughyat al-ṭālibīn wa-ḥujjat al-mutaṭabbibīn
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/714
      for:
        - name
        - author
    - work: idah
      at: 1/188
      for:
        - name
        - author
    - work: kahhala
      at: 7/58
      for:
        - name
        - author
    - work: tdv
      at: ibnun-nefis
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-taqdimat-al-marifa-li-ibn-al-nafis
  name:
    ar: شرح تقدمة المعرفة لابن النفيس
    en: Sharh Taqdimat al-Ma'rifa li-Ibn al-Nafis
    translit: Sharḥ Taqdimat al-maʻrifah li-Ibn al-Nafīs
  genres:
    - medicine
  prominence: 2
  relations:
    commentary-on:
      - taqdimat-al-marifa-li-abuqrat
  sources:
    - work: hadiyya
      at: 1/714
      for:
        - name
        - author
    - work: tdv
      at: ibnun-nefis
      for:
        - name
        - author
    - work: fihrist
      at: work_4046
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tariq-al-fasaha
  name:
    ar: طريق الفصاحة
    en: Tariq al-Fasaha
    translit: Ṭarīq al-faṣāḥah
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 2/1114
      for:
        - name
        - author
    - work: hadiyya
      at: 1/714
      for:
        - name
        - author
    - work: kahhala
      at: 7/58
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-fatin-min-ilm-al-badan
  name:
    ar: بغية الفطن من علم البدن
    en: Bughyat al-Fatin min Ilm al-Badan
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/714
      for:
        - name
        - author
  review:
    status: model-labelled
