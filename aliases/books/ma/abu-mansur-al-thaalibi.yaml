- id: fiqh-al-lugha-al-thaalibi
  name:
    ar: فقه اللغة وسر العربية
    en: Fiqh al-Lugha wa Sirr al-Arabiyya
    translit: Fiqh al-lughah wa-sirr al-ʻArabīyah
  genres:
    - philology
    - dictionaries
  prominence: 4
  aliases:
    short-title:
      - فقه اللغة
    english-gloss:
      - Philology and the Secret of Arabic
  editions:
    - shamela: 11235
      editor: عبد الرزاق المهدي
  ids:
    openiti: 0429AbuMansurThacalibi.FiqhLugha
  review:
    status: model-labelled

- id: yatimat-al-dahr
  name:
    ar: يتيمة الدهر في محاسن أهل العصر
    en: Yatimat al-Dahr
    translit: Yatīmat al-dahr fī maḥāsin ahl al-ʻaṣr
  genres:
    - literature
    - biography
  prominence: 3
  aliases:
    short-title:
      - يتيمة الدهر
    english-gloss:
      - The Unique Pearl of the Age
      - The Matchless Pearl of the Age
  editions:
    - shamela: 6743
  ids:
    openiti: 0429AbuMansurThacalibi.YatimatDahr
  review:
    status: model-labelled

- id: thimar-al-qulub
  name:
    ar: ثمار القلوب في المضاف والمنسوب
    en: Thimar al-Qulub
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - ثمار القلوب
  editions:
    - shamela: 6896
      publisher: دار المعارف
  ids:
    openiti: 0429AbuMansurThacalibi.ThimarQulub
  review:
    status: model-labelled

- id: al-tamthil-wa-al-muhadara
  name:
    ar: التمثيل والمحاضرة
    en: al-Tamthil wa al-Muhadara
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 5683
      editor: عبد الفتاح محمد الحلو
      publisher: الدار العربية للكتاب
  ids:
    openiti: 0429AbuMansurThacalibi.Tamthil
  review:
    status: model-labelled

- id: abu-al-tayyib-al-mutanabbi-wa-ma-lahu-wa-ma-alayhi
  name:
    ar: أبو الطيب المتنبي وما له وما عليه
    en: Abu al-Tayyib al-Mutanabbi wa-Ma lahu wa-Ma alayhi
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 37032
      editor: محمد محيي الدين عبد الحميد
      publisher: مكتبة الحسين التجارية
  relations:
    part-of:
      - yatimat-al-dahr
  ids:
    openiti: 0429AbuMansurThacalibi.MutanabbiWaMaLahu
  review:
    status: model-labelled

- id: ahsan-ma-samitu
  name:
    ar: أحسن ما سمعت
    en: Ahsan Ma Sami'tu
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 25011
      editor: خليل عمران المنصور
      publisher: دار الكتب العلمية
  ids:
    openiti: 0429AbuMansurThacalibi.AhsanMaSamictu
  review:
    status: model-labelled

- id: al-ijaz-wa-al-ijaz
  name:
    ar: الإعجاز والإيجاز
    en: al-I'jaz wa-l-Ijaz
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 23741
      publisher: مكتبة القرآن
  review:
    status: model-labelled

- id: al-shakwa-wa-al-itab
  name:
    ar: الشكوى والعتاب
    en: al-Shakwa wa-l-Itab
  attribution: disputed
  attribution_note: Its ascription to al-Tha'alibi is doubted.
  genres:
    - literature
  prominence: 1
  aliases:
    full-title:
      - الشكوى والعتاب وما وقع للخلان والأصحاب
  editions:
    - shamela: 22892
      publisher: المجلس الوطني للثقافة والفنون والآداب
  ids:
    openiti: 0429AbuMansurThacalibi.Shakwa
  review:
    status: model-labelled

- id: al-lataif-wa-al-zaraif
  name:
    ar: اللطائف والظرائف
    en: al-Lata'if wa-l-Zara'if
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 10509
      publisher: دار المناهل
  review:
    status: model-labelled

- id: al-lutf-wa-al-lataif
  name:
    ar: اللطف واللطائف
    en: al-Lutf wa-l-Lata'if
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 595
  ids:
    openiti: 0429AbuMansurThacalibi.Lutf
  review:
    status: model-labelled

- id: al-muntahal-abu-mansur-al-thaalibi
  name:
    ar: المنتحل
    en: al-Muntahal
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 21105
      publisher: المطبعة التجارية
  ids:
    openiti: 0429AbuMansurThacalibi.Muntahal
  review:
    status: model-labelled

- id: tahsin-al-qabih-wa-taqbih-al-hasan
  name:
    ar: تحسين القبيح وتقبيح الحسن
    en: Tahsin al-Qabih wa-Taqbih al-Hasan
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 6040
      editor: نبيل عبد الرحمن حياوي
      publisher: دار الأرقم بن أبي الأرقم
  ids:
    openiti: 0429AbuMansurThacalibi.TahsinQabih
  review:
    status: model-labelled

- id: khass-al-khass
  name:
    ar: خاص الخاص
    en: Khass al-Khass
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 7830
      editor: حسن الأمين
  ids:
    openiti: 0429AbuMansurThacalibi.KhassKhass
  review:
    status: model-labelled

- id: durar-al-hikam
  name:
    ar: درر الحكم
    en: Durar al-Hikam
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 1399
      publisher: دار الصحابة
  ids:
    openiti: 0429AbuMansurThacalibi.DurarHikam
  review:
    status: model-labelled

- id: rasail-al-thaalibi
  name:
    ar: رسائل الثعالبي
    en: Rasa'il al-Tha'alibi
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 623
  review:
    status: model-labelled

- id: sihr-al-balagha-wa-sirr-al-baraa
  name:
    ar: سحر البلاغة وسر البراعة
    en: Sihr al-Balagha wa-Sirr al-Bara'a
  genres:
    - rhetoric
  prominence: 2
  editions:
    - shamela: 8279
      editor: عبد السلام الحوفي
      publisher: دار الكتب العلمية
  ids:
    openiti: 0429AbuMansurThacalibi.SihrBalagha
  review:
    status: model-labelled

- id: lubab-al-adab-abu-mansur-al-thaalibi
  name:
    ar: لباب الآداب
    en: Lubab al-Adab
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 418
      editor: أحمد حسن لبج
      publisher: دار الكتب العلمية
  ids:
    openiti: 0429AbuMansurThacalibi.LubabAdab
  review:
    status: model-labelled

- id: man-ghaba-anhu-al-mutrib
  name:
    ar: من غاب عنه المطرب
    en: Man Ghaba anhu al-Mutrib
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 28115
      publisher: المطبعة الأدبية
  ids:
    openiti: 0429AbuMansurThacalibi.ManGhabaCanhuMutrib
  review:
    status: model-labelled
