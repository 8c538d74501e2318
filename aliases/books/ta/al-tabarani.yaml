- id: al-mujam-al-kabir
  name:
    ar: المعجم الكبير
    en: al-Mu'jam al-Kabir
    translit: al-Muʻjam al-kabīr
  genres:
    - hadith-collections
  prominence: 4
  primary_hadith: true
  aliases:
    popular-name:
      - معجم الطبراني الكبير
      - الطبراني في الكبير
    english-gloss:
      - The Great Mu'jam
      - The Large Mu'jam
  editions:
    - shamela: 1733
      editor: حمدي السلفي
      canonical: true
      reason: The usually cited edition; the other rows hold only volumes recovered later.
    - shamela: 1353
      supplement: true
    - shamela: 1428
      supplement: true
  ids:
    openiti: 0360Tabarani.MucjamKabir
  review:
    status: model-labelled

- id: al-mujam-al-awsat
  name:
    ar: المعجم الأوسط
    en: al-Mu'jam al-Awsat
    translit: al-Muʻjam al-awsaṭ
  genres:
    - hadith-collections
  prominence: 4
  primary_hadith: true
  aliases:
    popular-name:
      - معجم الطبراني الأوسط
      - الطبراني في الأوسط
    english-gloss:
      - The Middle Mu'jam
  editions:
    - shamela: 28171
      canonical: true
      reason: The only row with the whole book; the others hold parts of it.
    - shamela: 541
    - shamela: 232
  ids:
    openiti: 0360Tabarani.MucjamAwsat
  review:
    status: model-labelled

- id: al-mujam-al-saghir
  name:
    ar: المعجم الصغير
    en: al-Mu'jam al-Saghir
    translit: al-Muʻjam al-ṣaghīr
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    popular-name:
      - معجم الطبراني الصغير
  editions:
    - shamela: 13068
  ids:
    openiti: 0360Tabarani.MucjamSaghir
  review:
    status: model-labelled

- id: musnad-al-shamiyyin
  name:
    ar: مسند الشاميين
    en: Musnad al-Shamiyyin
    translit: Musnad al-Shāmīyīn
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 13162
      editor: حمدي بن عبد المجيد السلفي
      publisher: مؤسسة الرسالة
  ids:
    openiti: 0360Tabarani.MusnadShamiyyin
  review:
    status: model-labelled

- id: al-dua-al-tabarani
  name:
    ar: كتاب الدعاء
    en: Kitab al-Du'a
  genres:
    - hadith-collections
    - piety
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13016
  ids:
    openiti: 0360Tabarani.Duca
  review:
    status: model-labelled

- id: makarim-al-akhlaq-al-tabarani
  name:
    ar: مكارم الأخلاق
    en: Makarim al-Akhlaq
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 9324
      publisher: دار الكتب العلمية
  ids:
    openiti: 0360Tabarani.MakarimAkhlaq
  review:
    status: model-labelled

- id: al-ahadith-allati-saqatat-min-matbu-al-mujam-al-awsat
  name:
    ar: الأحاديث التي سقطت من مطبوع المعجم الأوسط
    en: al-Ahadith allati Saqatat min Matbu al-Mu'jam al-Awsat
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 602
  relations:
    part-of:
      - al-mujam-al-awsat
  review:
    status: model-labelled

- id: al-ahadith-al-tiwal
  name:
    ar: الأحاديث الطوال
    en: al-Ahadith al-Tiwal
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 12989
      editor: حمدي بن عبد المجيد السلفي
      publisher: مكتبة الزهراء
  ids:
    openiti: 0360Tabarani.AhadithTiwal
  review:
    status: model-labelled

- id: al-awail-al-tabarani
  name:
    ar: الأوائل
    en: al-Awa'il
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13002
      editor: محمد شكور بن محمود الحاجي أمرير
      publisher: مؤسسة الرسالة
  ids:
    openiti: 0360Tabarani.Awail
  review:
    status: model-labelled

- id: al-ziyadat-fi-kitab-al-jud-wa-al-sakha
  name:
    ar: الزيادات في كتاب الجود والسخاء
    en: al-Ziyadat fi Kitab al-Jud wa-l-Sakha
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26743
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0360Tabarani.ZiyadatFiJudWaSakha
  review:
    status: model-labelled

- id: juz-fihi-ma-intaqa-ibn-mardawayh-ala-al-tabarani
  name:
    ar: جزء فيه ما انتقى ابن مردويه على الطبراني
    en: Juz fihi Ma Intaqa Ibn Mardawayh ala al-Tabarani
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26474
      editor: بدر بن عبد الله البدر
      publisher: أضواء السلف
  review:
    status: model-labelled

- id: hadith-al-dabb-al-tabarani
  name:
    ar: حديث الضب الذي تكلم بين يدي النبي
    en: Hadith al-Dabb
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 28925
      editor: عبد الله ضيف الله العامري
      publisher: دار الريان
  ids:
    openiti: 0360Tabarani.HadithDabb
  review:
    status: model-labelled

- id: turuq-hadith-man-kadhaba-alayya-mutaammidan
  name:
    ar: طرق حديث من كذب علي متعمدا
    en: Turuq Hadith Man Kadhaba alayya Muta'ammidan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13130
  ids:
    openiti: 0360Tabarani.TuruqHadithManKadhdhabaCalayya
  review:
    status: model-labelled

- id: fadl-al-ramy-wa-talimihi
  name:
    ar: فضل الرمي وتعليمه
    en: Fadl al-Ramy wa-Ta'limihi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8239
      publisher: مكتبة الملك فهد الوطنية
  ids:
    openiti: 0360Tabarani.FadailRamy
  review:
    status: model-labelled

- id: fadl-ashr-dhi-al-hijja
  name:
    ar: فضل عشر ذي الحجة
    en: Fadl Ashr Dhi al-Hijja
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12745
      publisher: مكتبة العمرين العلمية
  review:
    status: model-labelled

- id: man-ismuhu-ata-min-ruwat-al-hadith
  name:
    ar: من اسمه عطاء من رواة الحديث
    en: Man Ismuhu Ata min Ruwat al-Hadith
  genres:
    - biography
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 12864
      editor: أبو إسماعيل هشام بن إسماعيل السقا
      publisher: دار عالم الكتب
  ids:
    openiti: 0360Tabarani.ManIsmuhCata
  review:
    status: model-labelled
