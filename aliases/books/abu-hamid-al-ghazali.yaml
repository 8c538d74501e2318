- id: ihya-ulum-al-din
  name:
    ar: إحياء علوم الدين
    en: Ihya Ulum al-Din
  genres:
    - piety
    - sufism
  prominence: 5
  aliases:
    short-title:
      - الإحياء
      - إحياء العلوم
    popular-name:
      - Ihya
    english-title:
      - The Revival of the Religious Sciences
      - Revival of Religious Learnings
  editions:
    - shamela: 9472
  review:
    status: model-labelled

- id: al-mustasfa
  name:
    ar: المستصفى
    en: al-Mustasfa
  genres:
    - usul-al-fiqh
  prominence: 4
  aliases:
    full-title:
      - المستصفى من علم الأصول
      - المستصفى في أصول الفقه
  editions:
    - shamela: 5459
  review:
    status: model-labelled

- id: tahafut-al-falasifa
  name:
    ar: تهافت الفلاسفة
    en: Tahafut al-Falasifa
  genres:
    - philosophy
    - creed
  prominence: 5
  aliases:
    english-title:
      - The Incoherence of the Philosophers
  editions:
    - shamela: 11055
  review:
    status: model-labelled

- id: al-munqidh-min-al-dalal
  name:
    ar: المنقذ من الضلال
    en: al-Munqidh min al-Dalal
  genres:
    - creed
    - sufism
  prominence: 4
  aliases:
    short-title:
      - المنقذ
    english-title:
      - Deliverance from Error
      - Al-Ghazali's Path to Sufism
  editions:
    - shamela: 9246
  review:
    status: model-labelled

- id: bidayat-al-hidaya
  name:
    ar: بداية الهداية
    en: Bidayat al-Hidaya
  genres:
    - piety
  prominence: 4
  aliases:
    english-title:
      - The Beginning of Guidance
  editions:
    - shamela: 12718
  review:
    status: model-labelled

- id: al-iqtisad-fi-al-itiqad-al-ghazali
  name:
    ar: الاقتصاد في الاعتقاد
    en: al-Iqtisad fi al-I'tiqad
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - Moderation in Belief
  editions:
    - shamela: 9217
  review:
    status: model-labelled

- id: al-wasit-fi-al-madhhab
  name:
    ar: الوسيط في المذهب
    en: al-Wasit fi al-Madhhab
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - الوسيط
  editions:
    - shamela: 6128
  review:
    status: model-labelled

- id: al-wajiz-al-ghazali
  name:
    ar: الوجيز في فقه الإمام الشافعي
    en: al-Wajiz fi Fiqh al-Imam al-Shafi'i
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - الوجيز
  relations:
    abridgement-of:
      - al-wasit-fi-al-madhhab
  note: "Shamela has no separate copy, but has a commentary on it: Fath al-Aziz."
  review:
    status: model-labelled

- id: al-maqsad-al-asna
  name:
    ar: المقصد الأسنى
    en: al-Maqsad al-Asna
  genres:
    - creed
  prominence: 3
  aliases:
    full-title:
      - المقصد الأسنى في شرح معاني أسماء الله الحسنى
      - المقصد الأسنى في شرح أسماء الله الحسنى
    english-title:
      - The Ninety-Nine Beautiful Names of God
  editions:
    - shamela: 6465
  review:
    status: model-labelled

- id: mishkat-al-anwar
  name:
    ar: مشكاة الأنوار
    en: Mishkat al-Anwar
  genres:
    - sufism
  prominence: 3
  aliases:
    english-title:
      - The Niche of Lights
      - The Niche for Lights
  editions:
    - shamela: 12421
  review:
    status: model-labelled

- id: kimiya-al-saada
  name:
    ar: كيمياء السعادة
    en: Kimiya al-Sa'ada
  genres:
    - piety
    - sufism
  prominence: 4
  aliases:
    popular-name:
      - كيمياي سعادت
      - Kimiya-yi Sa'adat
    english-title:
      - The Alchemy of Happiness
  editions:
    - shamela: 9261
  note: Shamela's row is the short Arabic treatise of this title, which is far briefer than the Persian book.
  review:
    status: model-labelled

- id: jawahir-al-quran
  name:
    ar: جواهر القرآن
    en: Jawahir al-Qur'an
  genres:
    - quranic-sciences
  prominence: 3
  aliases:
    english-title:
      - The Jewels of the Qur'an
  editions:
    - shamela: 9883
  review:
    status: model-labelled

- id: mizan-al-amal
  name:
    ar: ميزان العمل
    en: Mizan al-Amal
  genres:
    - piety
    - philosophy
  prominence: 3
  aliases:
    english-gloss:
      - The Criterion of Action
  editions:
    - shamela: 9264
  review:
    status: model-labelled

- id: miyar-al-ilm
  name:
    ar: معيار العلم في فن المنطق
    en: Mi'yar al-Ilm
  genres:
    - logic
  prominence: 3
  aliases:
    short-title:
      - معيار العلم
    english-gloss:
      - The Standard of Knowledge
  editions:
    - shamela: 26575
  review:
    status: model-labelled

- id: fadaih-al-batiniyya
  name:
    ar: فضائح الباطنية
    en: Fada'ih al-Batiniyya
  genres:
    - sects
  prominence: 3
  aliases:
    popular-name:
      - المستظهري
  editions:
    - shamela: 6554
  review:
    status: model-labelled

- id: al-mankhul
  name:
    ar: المنخول من تعليقات الأصول
    en: al-Mankhul
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - المنخول
  editions:
    - shamela: 3960
  review:
    status: model-labelled

- id: al-tibr-al-masbuk
  name:
    ar: التبر المسبوك في نصيحة الملوك
    en: al-Tibr al-Masbuk
  genres:
    - governance
  prominence: 2
  aliases:
    short-title:
      - التبر المسبوك
      - نصيحة الملوك
    english-title:
      - Counsel for Kings
  editions:
    - shamela: 4129
  review:
    status: model-labelled

- id: qawaid-al-aqaid-al-ghazali
  name:
    ar: قواعد العقائد
    en: Qawa'id al-Aqa'id
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - The Principles of the Creed
      - The Foundations of the Articles of Faith
  editions:
    - shamela: 6397
  relations:
    part-of:
      - ihya-ulum-al-din
  review:
    status: model-labelled

- id: ayyuha-al-walad
  name:
    ar: أيها الولد
    en: Ayyuha al-Walad
  genres:
    - piety
  prominence: 4
  aliases:
    english-title:
      - Letter to a Disciple
      - Dear Beloved Son
  review:
    status: model-labelled

- id: minhaj-al-abidin
  name:
    ar: منهاج العابدين
    en: Minhaj al-Abidin
  genres:
    - piety
    - sufism
  prominence: 3
  aliases:
    full-title:
      - منهاج العابدين إلى جنة رب العالمين
    english-title:
      - The Path of the Worshipful Servants
  review:
    status: model-labelled

- id: maqasid-al-falasifa
  name:
    ar: مقاصد الفلاسفة
    en: Maqasid al-Falasifa
  genres:
    - philosophy
  prominence: 3
  aliases:
    english-gloss:
      - The Aims of the Philosophers
      - The Intentions of the Philosophers
  review:
    status: model-labelled

- id: faysal-al-tafriqa
  name:
    ar: فيصل التفرقة بين الإسلام والزندقة
    en: Faysal al-Tafriqa
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - فيصل التفرقة
    english-title:
      - On the Boundaries of Theological Tolerance in Islam
  review:
    status: model-labelled

- id: iljam-al-awamm
  name:
    ar: إلجام العوام عن علم الكلام
    en: Iljam al-Awamm
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - إلجام العوام
  review:
    status: model-labelled

- id: al-arbain-fi-usul-al-din-al-ghazali
  name:
    ar: الأربعين في أصول الدين
    en: al-Arba'in fi Usul al-Din
  genres:
    - piety
    - creed
  prominence: 3
  aliases:
    english-title:
      - The Forty Principles of the Religion
  review:
    status: model-labelled

- id: shifa-al-ghalil-al-ghazali
  name:
    ar: شفاء الغليل في بيان الشبه والمخيل ومسالك التعليل
    en: Shifa al-Ghalil
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 17827
  review:
    status: model-labelled
