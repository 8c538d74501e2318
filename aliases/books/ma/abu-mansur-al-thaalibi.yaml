- id: fiqh-al-lugha-al-thaalibi
  name:
    ar: فقه اللغة وسر العربية
    en: Fiqh al-Lugha wa-Sirr al-Arabiyya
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
      publisher: دار إحياء التراث العربي
      year: 1422/2002
  ids:
    openiti: 0429AbuMansurThacalibi.FiqhLugha
  sources:
    - work: hadiyya
      at: 1/625
      for:
        - author
    - work: kahhala
      at: 6/189
      for:
        - name
        - author
    - work: fihrist
      at: work_697
      for:
        - name
        - author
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
      editor: مفيد محمد قميحة
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1403/1983
      volumes: 4
  ids:
    openiti: 0429AbuMansurThacalibi.YatimatDahr
  sources:
    - work: kashf
      at: 2/2049
      for:
        - name
        - author
    - work: hadiyya
      at: 1/625
      for:
        - name
        - author
    - work: kahhala
      at: 6/189
      for:
        - name
        - author
    - work: fihrist
      at: work_2736
      for:
        - author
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
      place: القاهرة
      volumes: 1
  ids:
    openiti: 0429AbuMansurThacalibi.ThimarQulub
  sources:
    - work: kashf
      at: 1/523
      for:
        - name
        - author
    - work: hadiyya
      at: 1/625
      for:
        - name
        - author
    - work: kahhala
      at: 6/189
      for:
        - name
        - author
    - work: fihrist
      at: work_284
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tamthil-wa-al-muhadara
  name:
    ar: التمثيل والمحاضرة
    en: al-Tamthil wa-l-Muhadara
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 5683
      editor: عبد الفتاح محمد الحلو
      publisher: الدار العربية للكتاب
      year: 1401/1981
      volumes: 1
  ids:
    openiti: 0429AbuMansurThacalibi.Tamthil
  sources:
    - work: hadiyya
      at: 1/625
      for:
        - name
        - author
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
      place: القاهرة
      volumes: 1
  relations:
    part-of:
      - yatimat-al-dahr
  ids:
    openiti: 0429AbuMansurThacalibi.MutanabbiWaMaLahu
  sources:
    - work: openiti
      at: 0429AbuMansurThacalibi.MutanabbiWaMaLahu
      for:
        - author
    - work: shamela
      at: "37032"
      for:
        - name
        - author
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
      place: بيروت
      year: 1421/2000
      volumes: 1
  ids:
    openiti: 0429AbuMansurThacalibi.AhsanMaSamictu
  sources:
    - work: hadiyya
      at: 1/625
      for:
        - author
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
      place: القاهرة
      volumes: 1
  sources:
    - work: kashf
      at: 1/120
      for:
        - name
        - author
    - work: hadiyya
      at: 1/625
      for:
        - name
        - author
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
      editor: إلهام عبد الوهاب
      publisher: المجلس الوطني للثقافة والفنون والآداب
      year: 1421/2000
      volumes: 1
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
      place: بيروت
      volumes: 1
  sources:
    - work: shamela
      at: "10509"
      for:
        - name
        - author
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
  sources:
    - work: hadiyya
      at: 1/625
      for:
        - name
        - author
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
      editor: أحمد أبو علي
      publisher: المطبعة التجارية
      place: الإسكندرية
      year: 1319/1901
      volumes: 1
  ids:
    openiti: 0429AbuMansurThacalibi.Muntahal
  sources:
    - work: hadiyya
      at: 1/516
      for:
        - name
      says:
        author: الميكالي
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
      place: بيروت
      volumes: 1
  ids:
    openiti: 0429AbuMansurThacalibi.TahsinQabih
  sources:
    - work: openiti
      at: 0429AbuMansurThacalibi.TahsinQabih
      for:
        - author
    - work: shamela
      at: "6040"
      for:
        - name
        - author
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
      publisher: دار مكتبة الحياة
      place: بيروت
  ids:
    openiti: 0429AbuMansurThacalibi.KhassKhass
  sources:
    - work: openiti
      at: 0429AbuMansurThacalibi.KhassKhass
      for:
        - author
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
      place: طنطا
      year: 1416/1995
  ids:
    openiti: 0429AbuMansurThacalibi.DurarHikam
  sources:
    - work: openiti
      at: 0429AbuMansurThacalibi.DurarHikam
      for:
        - author
    - work: shamela
      at: "1399"
      for:
        - name
        - author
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
  sources:
    - work: shamela
      at: "623"
      for:
        - name
        - author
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
      place: بيروت
  ids:
    openiti: 0429AbuMansurThacalibi.SihrBalagha
  sources:
    - work: kashf
      at: 2/981
      for:
        - name
        - author
    - work: hadiyya
      at: 1/625
      for:
        - name
        - author
    - work: kahhala
      at: 6/189
      for:
        - name
        - author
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
      place: بيروت
      year: 1417/1997
  ids:
    openiti: 0429AbuMansurThacalibi.LubabAdab
  sources:
    - work: openiti
      at: 0429AbuMansurThacalibi.LubabAdab
      for:
        - author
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
      place: بيروت
      year: 1309
      volumes: 1
  ids:
    openiti: 0429AbuMansurThacalibi.ManGhabaCanhuMutrib
  sources:
    - work: openiti
      at: 0429AbuMansurThacalibi.ManGhabaCanhuMutrib
      for:
        - author
    - work: shamela
      at: "28115"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mubhij-li-al-thaalibi
  name:
    ar: المبهج للثعالبي
    en: al-Mubhij li-l-Tha'alibi
    translit: al-Mubhij lil-Thaʻālibī
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1582
      for:
        - name
        - author
    - work: hadiyya
      at: 1/625
      for:
        - name
        - author
    - work: tdv
      at: sealibi-ebu-mansur
      for:
        - name
        - author
    - work: fihrist
      at: work_7670
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bard-al-akbad
  name:
    ar: برد الأكباد في الأعداد
    en: Bard al-Akbad fi al-A'dad
    translit: Bard al-akbād fī al-aʻdād
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/238
      for:
        - name
        - author
    - work: hadiyya
      at: 1/625
      for:
        - name
        - author
    - work: tdv
      at: sealibi-ebu-mansur
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nathr-al-nazm-wa-hall-al-aqd
  name:
    ar: نثر النظم وحل العقد
    en: Nathr al-Nazm wa-Hall al-Aqd
    translit: Nathr al-naẓm wa-ḥall al-ʻaqd
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0429AbuMansurThacalibi.NathrNazm
  sources:
    - work: kahhala
      at: 6/189
      for:
        - name
        - author
    - work: openiti
      at: 0429AbuMansurThacalibi.NathrNazm
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lataif-al-maarif-li-al-thaalibi
  name:
    ar: لطائف المعارف للثعالبي
    en: Lata'if al-Ma'arif li-l-Tha'alibi
    translit: Laṭāʼif al-maʻārif lil-Thaʻālibī
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/625
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-al-thaalibi
  name:
    ar: ديوان الثعالبي
    en: Diwan al-Tha'alibi
    translit: Dīwān al-Thaʻālibī
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0429AbuMansurThacalibi.Diwan
  sources:
    - work: openiti
      at: 0429AbuMansurThacalibi.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kinaya-wa-al-tarid
  name:
    ar: الكناية والتعريض
    en: al-Kinaya wa-l-Ta'rid
    translit: al-Kināyah wa-al-taʻrīḍ
  genres:
    - rhetoric
  prominence: 2
  ids:
    openiti: 0429AbuMansurThacalibi.KinayaWaTacrid
  sources:
    - work: openiti
      at: 0429AbuMansurThacalibi.KinayaWaTacrid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mirat-al-muruat
  name:
    ar: مرآة المروآت
    en: Mir'at al-Muru'at
    translit: Mirʼāt al-murūʼāt
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1649
      for:
        - name
        - author
    - work: hadiyya
      at: 1/625
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahasin-al-mahasin-abu-mansur-al-thaalibi
  name:
    ar: أحاسن المحاسن لأبي منصور الثعالبي
    en: Ahasin al-Mahasin li-Abi Mansur al-Tha'alibi
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/625
      for:
        - name
        - author
    - work: kashf
      at: 1/14
      for:
        - name
        - author
    - work: fihrist
      at: work_7668
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tawfiq-li-l-talfiq
  name:
    ar: التوفيق للتلفيق
    en: al-Tawfiq li-l-Talfiq
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/625
      for:
        - name
        - author
    - work: tdv
      at: sealibi-ebu-mansur
      for:
        - name
        - author
  review:
    status: model-labelled
