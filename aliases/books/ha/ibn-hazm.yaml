- id: al-muhalla
  name:
    ar: المحلى بالآثار
    en: al-Muhalla
    translit: al-Muḥallá bi-al-āthār
  genres:
    - zahiri-fiqh
  prominence: 4
  aliases:
    short-title:
      - المحلى
    english-gloss:
      - The Adorned Treatise
      - The Book Adorned with Traditions
  editions:
    - shamela: 767
  ids:
    openiti: 0456IbnHazm.MuhallaBiAthar
  review:
    status: model-labelled

- id: tawq-al-hamama
  name:
    ar: طوق الحمامة
    en: Tawq al-Hamama
    translit: Ṭawq al-ḥamāmah
  genres:
    - literature
  prominence: 5
  aliases:
    full-title:
      - طوق الحمامة في الألفة والألاف
    english-title:
      - The Ring of the Dove
      - The Dove's Neck-Ring
    english-gloss:
      - The Dove's Necklace
      - The Collar of the Dove
  translations:
    - language: fr
      title: Le Collier de la colombe
    - language: de
      title: Das Halsband der Taube
    - language: tr
      title: Güvercin Gerdanlığı
    - language: ru
      title: Ожерелье голубки
    - language: es
      title: El collar de la paloma
  editions:
    - shamela: 10518
  ids:
    openiti: 0456IbnHazm.TawqHamama
  review:
    status: model-labelled

- id: al-fisal
  name:
    ar: الفصل في الملل والأهواء والنحل
    en: al-Fisal fi al-Milal wa al-Ahwa wa al-Nihal
    translit: al-Fiṣal fī al-milal wa-al-ahwāʼ wa-al-niḥal
  genres:
    - sects
  prominence: 4
  aliases:
    short-title:
      - الفصل
      - الفصل في الملل والنحل
    english-gloss:
      - The Book of Distinctions on Religions, Heresies and Sects
      - The Separator concerning Religions, Heresies and Sects
  editions:
    - shamela: 6521
      publisher: مكتبة الخانجي
  ids:
    openiti: 0456IbnHazm.FisalFiMilal
  review:
    status: model-labelled

- id: al-ihkam-ibn-hazm
  name:
    ar: الإحكام في أصول الأحكام
    en: al-Ihkam fi Usul al-Ahkam
    translit: al-Iḥkām fī uṣūl al-aḥkām
  genres:
    - usul-al-fiqh
  prominence: 4
  aliases:
    short-title:
      - الإحكام
    english-gloss:
      - Precision in the Principles of Rulings
  editions:
    - shamela: 10432
  ids:
    openiti: 0456IbnHazm.IhkamFiUsulAhkam
  review:
    status: model-labelled

- id: maratib-al-ijma
  name:
    ar: مراتب الإجماع
    en: Maratib al-Ijma
    translit: Marātib al-ijmāʻ
  genres:
    - general-fiqh
  prominence: 3
  aliases:
    english-gloss:
      - The Degrees of Consensus
  editions:
    - shamela: 12446
      publisher: دار الكتب العلمية
  review:
    status: model-labelled

- id: jamharat-ansab-al-arab
  name:
    ar: جمهرة أنساب العرب
    en: Jamharat Ansab al-Arab
    translit: Jamharat ansāb al-ʻArab
  genres:
    - genealogy
  prominence: 3
  aliases:
    english-gloss:
      - The Collection of Arab Genealogies
  editions:
    - shamela: 9793
      publisher: دار الكتب العلمية
  ids:
    openiti: 0456IbnHazm.JamharatAnsab
  review:
    status: model-labelled

- id: al-akhlaq-wa-al-siyar
  name:
    ar: الأخلاق والسير في مداواة النفوس
    en: al-Akhlaq wa al-Siyar
    translit: al-Akhlāq wa-al-siyar fī mudāwāt al-nufūs
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - الأخلاق والسير
      - مداواة النفوس
    english-title:
      - In Pursuit of Virtue
    english-gloss:
      - Morals and Behaviour
      - The Healing of Souls
  translations:
    - language: fr
      title: Épître morale
    - language: es
      title: Los caracteres y la conducta
  editions:
    - shamela: 6874
      publisher: دار الآفاق الجديدة
  ids:
    openiti: 0456IbnHazm.AkhlaqWaSiyar
  review:
    status: model-labelled

- id: jawami-al-sira
  name:
    ar: جوامع السيرة
    en: Jawami al-Sira
    translit: Jawāmiʻ al-sīrah
  genres:
    - sira
  prominence: 3
  aliases:
    full-title:
      - جوامع السيرة النبوية
  editions:
    - shamela: 1036
      publisher: المعارف
      canonical: true
      reason: The critical edition of Ihsan Abbas and Nasir al-Din al-Asad.
    - shamela: 9728
      publisher: العلمية
  ids:
    openiti: 0456IbnHazm.JawamicSira
  review:
    status: model-labelled

- id: hajjat-al-wada-ibn-hazm
  name:
    ar: حجة الوداع
    en: Hajjat al-Wada
  genres:
    - sira
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 13109
      editor: أبو صهيب الكرمي
  ids:
    openiti: 0456IbnHazm.HajjatWidac
  review:
    status: model-labelled

- id: al-taqrib-li-hadd-al-mantiq
  name:
    ar: التقريب لحد المنطق
    en: al-Taqrib li-Hadd al-Mantiq
  genres:
    - logic
  prominence: 2
  editions:
    - shamela: 1028
      editor: إحسان عباس
  ids:
    openiti: 0456IbnHazm.TaqribLiHaddMantiq
  review:
    status: model-labelled

- id: rasail-ibn-hazm
  name:
    ar: رسائل ابن حزم
    en: Rasa'il Ibn Hazm
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 1038
      editor: إحسان عباس
  ids:
    openiti: 0456IbnHazm.Rasail
  review:
    status: model-labelled

- id: asma-al-khulafa-wa-al-wulat
  name:
    ar: أسماء الخلفاء والولاة وذكر مددهم
    en: Asma al-Khulafa wa-l-Wulat
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 30050
  review:
    status: model-labelled

- id: asma-al-sahaba-al-ruwat
  name:
    ar: أسماء الصحابة الرواة وما لكل واحد من العدد
    en: Asma al-Sahaba al-Ruwat
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 30044
  review:
    status: model-labelled

- id: ashab-al-futya-min-al-sahaba
  name:
    ar: أصحاب الفتيا من الصحابة ومن بعدهم على مراتبهم في كثرة الفتيا
    en: Ashab al-Futya min al-Sahaba
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 30046
  review:
    status: model-labelled

- id: al-irab-an-al-hayra-wa-al-iltibas
  name:
    ar: الإعراب عن الحيرة والالتباس الموجودين في مذاهب أهل الرأي والقياس
    en: al-I'rab an al-Hayra wa-l-Iltibas
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 33
  review:
    status: model-labelled

- id: al-qiraat-al-mashhura-fi-al-amsar
  name:
    ar: القراءات المشهورة في الأمصار الآتية مجيء التواتر
    en: al-Qira'at al-Mashhura fi al-Amsar
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 30043
  review:
    status: model-labelled

- id: al-nasikh-wa-al-mansukh-ibn-hazm
  name:
    ar: الناسخ والمنسوخ
    en: al-Nasikh wa-l-Mansukh
  attribution: spurious
  attribution_note: It is by a namesake, Abu Abd Allah Muhammad ibn Hazm, not by Abu Muhammad Ali ibn Hazm.
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 2216
  ids:
    openiti: 0456IbnHazm.NasikhWaMansukh
  review:
    status: model-labelled

- id: al-nubdha-al-kafiya
  name:
    ar: النبذة الكافية في أحكام أصول الدين
    en: al-Nubdha al-Kafiya
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    popular-name:
      - النبذ في أصول الفقه
  editions:
    - shamela: 6321
      editor: محمد أحمد عبد العزيز
      publisher: دار الكتب العلمية
  ids:
    openiti: 0456IbnHazm.NubdhaKafiya
  review:
    status: model-labelled

- id: jumal-futuh-al-islam
  name:
    ar: جمل فتوح الإسلام بعد رسول الله
    en: Jumal Futuh al-Islam
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 30048
  review:
    status: model-labelled
