- id: subul-al-salam
  name:
    ar: سبل السلام شرح بلوغ المرام
    en: Subul al-Salam
    translit: Subul al-salām sharḥ Bulūgh al-marām
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    short-title:
      - سبل السلام
    full-title:
      - سبل السلام الموصلة إلى بلوغ المرام
    english-gloss:
      - The Paths of Peace
      - The Ways of Peace
  translations:
    - language: tr
      title: Selâmet Yolları
  editions:
    - shamela: 1082
      editor: حلاق
      canonical: true
      reason: An annotated edition, and the fullest text among the rows.
    - shamela: 21590
      publisher: الحديث
  relations:
    commentary-on:
      - bulugh-al-maram
  ids:
    openiti: 1182IbnIsmacilSancani.SubulSalam
  review:
    status: model-labelled

- id: tawdih-al-afkar
  name:
    ar: توضيح الأفكار لمعاني تنقيح الأنظار
    en: Tawdih al-Afkar
    translit: Tawḍīḥ al-afkār li-maʻānī Tanqīḥ al-anẓār
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - توضيح الأفكار
  editions:
    - shamela: 11990
      publisher: دار الكتب العلمية
  ids:
    openiti: 1182IbnIsmacilSancani.TawdihAfkar
  review:
    status: model-labelled

- id: tathir-al-itiqad
  name:
    ar: تطهير الاعتقاد عن أدران الإلحاد
    en: Tathir al-I'tiqad
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - تطهير الاعتقاد
  editions:
    - shamela: 11098
      editor: عبد المحسن بن حمد العباد البدر
      publisher: مطبعة سفير
  review:
    status: model-labelled

- id: al-tanwir-al-sanani
  name:
    ar: التنوير شرح الجامع الصغير
    en: al-Tanwir Sharh al-Jami al-Saghir
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 122096
  relations:
    commentary-on:
      - al-jami-al-saghir-al-suyuti
  ids:
    openiti: 1182IbnIsmacilSancani.Tanwir
  review:
    status: model-labelled

- id: ijabat-al-sail
  name:
    ar: إجابة السائل شرح بغية الآمل
    en: Ijabat al-Sa'il
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 6315
      publisher: مؤسسة الرسالة
  review:
    status: model-labelled

- id: irshad-al-nuqqad
  name:
    ar: إرشاد النقاد إلى تيسير الاجتهاد
    en: Irshad al-Nuqqad
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 6348
      editor: صلاح الدين مقبول أحمد
      publisher: الدار السلفية
  ids:
    openiti: 1182IbnIsmacilSancani.IrshadNuqqad
  review:
    status: model-labelled

- id: isbal-al-matar-ala-qasab-al-sukkar
  name:
    ar: إسبال المطر على قصب السكر
    en: Isbal al-Matar ala Qasab al-Sukkar
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 2241
      publisher: دار ابن حزم
  ids:
    openiti: 1182IbnIsmacilSancani.IsbalMatar
  review:
    status: model-labelled

- id: istifa-al-aqwal-fi-tahrim-al-isbal
  name:
    ar: استيفاء الأقوال في تحريم الإسبال على الرجال
    en: Istifa al-Aqwal fi Tahrim al-Isbal
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 29877
      editor: عقيل بن محمد بن زيد المقطري
  ids:
    openiti: 1182IbnIsmacilSancani.IstifaAqwal
  review:
    status: model-labelled

- id: iftiraq-al-umma
  name:
    ar: افتراق الأمة إلى نيف وسبعين فرقة
    en: Iftiraq al-Umma
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6456
  ids:
    openiti: 1182IbnIsmacilSancani.IftiraqUmma
  review:
    status: model-labelled

- id: al-insaf-fi-haqiqat-al-awliya
  name:
    ar: الإنصاف في حقيقة الأولياء وما لهم من الكرامات والألطاف
    en: al-Insaf fi Haqiqat al-Awliya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7556
      editor: عبد الرزاق بن عبد المحسن البدر
      publisher: عمادة البحث العلمي بالجامعة الإسلامية
  ids:
    openiti: 1182IbnIsmacilSancani.InsafFiHaqiqatAwliya
  review:
    status: model-labelled

- id: al-tahbir-li-idah-maani-al-taysir
  name:
    ar: التحبير لإيضاح معاني التيسير
    en: al-Tahbir li-Idah Ma'ani al-Taysir
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 14309
  relations:
    commentary-on:
      - taysir-al-wusul-ibn-al-dayba
  ids:
    openiti: 1182IbnIsmacilSancani.Tahbir
  review:
    status: model-labelled

- id: thamarat-al-nazar
  name:
    ar: ثمرات النظر في علم الأثر
    en: Thamarat al-Nazar
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 5983
      editor: رائد بن صبري بن أبي علفة
      publisher: دار العاصمة
  ids:
    openiti: 1182IbnIsmacilSancani.ThamaratNazar
  review:
    status: model-labelled

- id: risala-latifa-fi-sharh-hadith-anta-wa-maluka-li-abika
  name:
    ar: رسالة لطيفة في شرح حديث أنت ومالك لأبيك
    en: Risala Latifa fi Sharh Hadith Anta wa-Maluka li-Abika
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 17848
  ids:
    openiti: 1182IbnIsmacilSancani.RisalaLatifa
  review:
    status: model-labelled

- id: raf-al-astar
  name:
    ar: رفع الأستار لإبطال أدلة القائلين بفناء النار
    en: Raf al-Astar
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 1756
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
  ids:
    openiti: 1182IbnIsmacilSancani.RafcAstar
  review:
    status: model-labelled

- id: minhat-al-ghaffar
  name:
    ar: منحة الغفار حاشية ضوء النهار
    en: Minhat al-Ghaffar
  genres:
    - zaydi-fiqh
  prominence: 2
  relations:
    gloss-on:
      - daw-al-nahar
  review:
    status: model-labelled
