- id: nazm-al-durar
  name:
    ar: نظم الدرر في تناسب الآيات والسور
    en: Nazm al-Durar
    translit: Naẓm al-durar fī tanāsub al-āyāt wa-al-suwar
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - نظم الدرر
    popular-name:
      - تفسير البقاعي
  editions:
    - shamela: 9098
      publisher: دائرة المعارف العثمانية
      place: حيدر آباد
      year: 1389-1404/1969-1984
      volumes: 22
  ids:
    openiti: 0885BurhanDinBiqaci.NazmDurar
  sources:
    - work: kashf
      at: 2/1961
      for:
        - author
  review:
    status: model-labelled

- id: al-nukat-al-wafiyya
  name:
    ar: النكت الوفية بما في شرح الألفية
    en: al-Nukat al-Wafiyya
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - النكت الوفية
  editions:
    - shamela: 23798
      editor: ماهر ياسين الفحل
      publisher: مكتبة الرشد
      year: 1428/2007
  relations:
    gloss-on:
      - sharh-al-tabsira-wa-al-tadhkira
  ids:
    openiti: 0885BurhanDinBiqaci.NukatWafiyya
  sources:
    - work: kashf
      at: 1/156
      for:
        - name
        - author
  review:
    status: model-labelled

- id: unwan-al-zaman
  name:
    ar: عنوان الزمان بتراجم الشيوخ والأقران
    en: Unwan al-Zaman
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 30020
  sources:
    - work: kashf
      at: 2/1174
      for:
        - author
    - work: hadiyya
      at: 1/22
      for:
        - author
  review:
    status: model-labelled

- id: masaid-al-nazar
  name:
    ar: مصاعد النظر للإشراف على مقاصد السور
    en: Masa'id al-Nazar
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 1404
      publisher: مكتبة المعارف
      place: الرياض
      year: 1408/1987
      volumes: 3
  ids:
    openiti: 0885BurhanDinBiqaci.MasacidNazar
  sources:
    - work: kashf
      at: 2/1704
      for:
        - name
        - author
    - work: hadiyya
      at: 1/22
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masra-al-tasawwuf
  name:
    ar: مصرع التصوف
    en: Masra al-Tasawwuf
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - تنبيه الغبي إلى تكفير ابن عربي
  editions:
    - shamela: 8317
      editor: عبد الرحمن الوكيل
      publisher: عباس أحمد الباز
      place: مكة المكرمة
      volumes: 1
  ids:
    openiti: 0885BurhanDinBiqaci.MasracTasawwuf
  sources:
    - work: openiti
      at: 0885BurhanDinBiqaci.MasracTasawwuf
      for:
        - author
    - work: shamela
      at: "8317"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: unwan-al-unwan
  name:
    ar: عنوان العنوان بتجريد أسماء الشيوخ والأقران
    en: Unwan al-Unwan bi-Tajrid Asma al-Shuyukh wa-l-Aqran
    translit: ʻUnwān al-ʻUnwān bi-tajrīd asmāʼ al-shuyūkh wa-al-aqrān
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/22
      for:
        - name
        - author
    - work: fihrist
      at: work_3236
      for:
        - name
        - author
  review:
    status: model-labelled

- id: izhar-al-asr
  name:
    ar: إظهار العصر لأسرار أهل العصر
    en: Izhar al-Asr li-Asrar Ahl al-Asr
    translit: Iẓhār al-ʻaṣr li-asrār ahl al-ʻaṣr
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0885BurhanDinBiqaci.IzharCasr
  sources:
    - work: openiti
      at: 0885BurhanDinBiqaci.IzharCasr
      for:
        - name
        - author
  review:
    status: model-labelled

- id: inarat-al-fikr
  name:
    ar: إنارة الفكر بما هو الحق في كيفية الذكر
    en: Inarat al-Fikr bi-ma Huwa al-Haqq fi Kayfiyyat al-Dhikr
    translit: Inārat al-fikr bi-mā huwa al-ḥaqq fī kayfīyat al-dhikr
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/170
      for:
        - name
        - author
    - work: hadiyya
      at: 1/22
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bayan-al-ijma
  name:
    ar: بيان الإجماع على منع الاجتماع في بدعة الغناء والسماع
    en: Bayan al-Ijma ala man al-Ijtima fi Bid'at al-Ghina wa-l-Sama
    translit: Bayān al-ijmāʻ ʻalá manʻ al-ijtimāʻ fī bidʻat al-ghināʼ wa-al-samāʻ
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/260
      for:
        - author
    - work: hadiyya
      at: 1/22
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdim-al-arkan
  name:
    ar: تهديم الأركان من ليس في الإمكان أبدع مما كان
    en: Tahdim al-Arkan min Laysa fi al-Imkan Abda mimma Kan
    translit: Tahdīm al-arkān min laysa fī al-imkān abdaʻ mimmā kān
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/513
      for:
        - author
      says:
        name: تهديم الأركان في ليس في الإمكان أبدع مما كان
    - work: hadiyya
      at: 1/22
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aqwal-al-qawima
  name:
    ar: الأقوال القويمة في حكم النقل من الكتب القديمة
    en: al-Aqwal al-Qawima fi Hukm al-Naql min al-Kutub al-Qadima
    translit: al-Aqwāl al-qawīmah fī ḥukm al-naql min al-kutub al-qadīmah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/140
      for:
        - name
        - author
    - work: hadiyya
      at: 1/22
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawahir-al-bihar
  name:
    ar: جواهر البحار في نظم سيرة النبي المختار
    en: Jawahir al-Bihar fi Nazm Sirat al-Nabi al-Mukhtar
    translit: Jawāhir al-biḥār fī naẓm sīrat al-Nabī al-mukhtār
  genres:
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 1/612
      for:
        - name
        - author
    - work: hadiyya
      at: 1/22
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-litham
  name:
    ar: رفع اللثام عن عرائس النظام
    en: Raf al-Litham an Ara'is al-Nizam
    translit: Rafʻ al-lithām ʻan ʻarāʼis al-niẓām
  genres:
    - prosody
  prominence: 2
  sources:
    - work: kashf
      at: 1/910
      for:
        - name
        - author
    - work: hadiyya
      at: 1/22
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khayr-al-zad-al-muntaqa
  name:
    ar: خير الزاد المنتقى من كتاب الاعتقاد
    en: Khayr al-Zad al-Muntaqa min Kitab al-I'tiqad
    translit: Khayr al-zād al-muntaqá min kitāb al-Iʻtiqād
  genres:
    - creed
  prominence: 2
  relations:
    selection-from:
      - al-itiqad-al-bayhaqi
  sources:
    - work: kashf
      at: 1/727
      for:
        - name
        - author
    - work: hadiyya
      at: 1/22
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dawabit-wa-al-isharat
  name:
    ar: الضوابط والإشارات لأجزاء علم القراءات
    en: al-Dawabit wa-l-Isharat li-Ajza Ilm al-Qira'at
    translit: al-Ḍawābiṭ wa-al-ishārāt li-ajzāʼ ʻilm al-qirāʼāt
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1090
      for:
        - name
        - author
    - work: hadiyya
      at: 1/22
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-baha-fi-ilmay-al-hisab-wa-l-misaha
  name:
    ar: الباحة في علمي الحساب والمساحة
    en: al-Baha fi Ilmay al-Hisab wa-l-Misaha
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/22
      for:
        - name
        - author
    - work: kashf
      at: 1/216
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadmir-al-muarid-fi-takfir-ibn-al-farid
  name:
    ar: تدمير المعارض في تكفير ابن الفارض
    en: Tadmir al-Mu'arid fi Takfir Ibn al-Farid
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/22
      for:
        - author
    - work: kashf
      at: 1/382
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sayf-al-masnun-al-lamma
  name:
    ar: السيف المسنون اللماع على المفتي المفتون بالابتداع
    en: al-Sayf al-Masnun al-Lamma ala al-Mufti al-Maftun bi-l-Ibtida
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/22
      for:
        - name
        - author
    - work: kashf
      at: 2/1018
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fath-al-qudsi-fi-ayat-al-kursi
  name:
    ar: الفتح القدسي في آية الكرسي
    en: al-Fath al-Qudsi fi Ayat al-Kursi
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/22
      for:
        - name
        - author
    - work: kashf
      at: 1/443
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-mufid-fi-usul-al-tajwid
  name:
    ar: القول المفيد في أصول التجويد
    en: al-Qawl al-Mufid fi Usul al-Tajwid
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/22
      for:
        - name
        - author
    - work: kashf
      at: 2/1365
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ittila-ala-hajjat-al-wada
  name:
    ar: الاطلاع على حجة الوداع
    en: al-Ittila ala Hajjat al-Wada
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/22
      for:
        - name
        - author
    - work: kashf
      at: 1/117
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ilam-bi-sann-al-hijra-ila-al-sham
  name:
    ar: الإعلام بسن الهجرة إلى الشام
    en: al-I'lam bi-Sann al-Hijra ila al-Sham
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/22
      for:
        - author
    - work: idah
      at: 1/102
      for:
        - author
  review:
    status: model-labelled

- id: al-idhan-bi-fath-asrar-al-tashahhud-wa-l-adhan
  name:
    ar: الإيذان بفتح أسرار التشهد والأذان
    en: al-Idhan bi-Fath Asrar al-Tashahhud wa-l-Adhan
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/22
      for:
        - author
    - work: idah
      at: 1/152
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nukat-wa-l-fawaid-ala-sharh-al-aqaid
  name:
    ar: النكت والفوائد على شرح العقائد
    en: al-Nukat wa-l-Fawa'id ala Sharh al-Aqa'id
  genres:
    - creed
  prominence: 1
  relations:
    gloss-on:
      - sharh-al-aqaid-al-nasafiyya
  sources:
    - work: hadiyya
      at: 1/22
      for:
        - name
        - author
    - work: idah
      at: 2/678
      for:
        - name
        - author
  review:
    status: model-labelled
