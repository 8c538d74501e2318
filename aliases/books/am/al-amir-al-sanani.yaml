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
      editor: محمد صبحي حسن حلاق
      publisher: دار ابن الجوزي
      year: 1433
      volumes: 9
      canonical: true
      reason: An annotated edition, and the fullest text among the rows.
    - shamela: 21590
      editor: عصام الصبابطي وعماد السيد
      publisher: دار الحديث
      place: القاهرة
      year: 1418/1997
      volumes: 4
  relations:
    commentary-on:
      - bulugh-al-maram
  ids:
    openiti: 1182IbnIsmacilSancani.SubulSalam
  sources:
    - work: idah
      at: 2/4
      for:
        - name
        - author
    - work: hadiyya
      at: 2/338
      for:
        - name
        - author
    - work: kahhala
      at: 9/56
      for:
        - name
        - author
    - work: zirikli
      at: الصنعاني
      for:
        - name
        - author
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
      editor: أبو عبد الرحمن صلاح بن محمد بن عويضة
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1417/1997
      volumes: 2
  ids:
    openiti: 1182IbnIsmacilSancani.TawdihAfkar
  sources:
    - work: hadiyya
      at: 2/338
      for:
        - author
    - work: kahhala
      at: 9/56
      for:
        - author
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
      place: الرياض
      year: 1424
  sources:
    - work: idah
      at: 1/294
      for:
        - name
        - author
    - work: hadiyya
      at: 2/338
      for:
        - author
    - work: kahhala
      at: 9/56
      for:
        - name
        - author
    - work: zirikli
      at: الصنعاني
      for:
        - name
        - author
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
      editor: محمد إسحاق محمد إبراهيم
      publisher: مكتبة دار السلام
      place: الرياض
      year: 1432/2011
      volumes: 11
  relations:
    commentary-on:
      - al-jami-al-saghir-al-suyuti
  ids:
    openiti: 1182IbnIsmacilSancani.Tanwir
  sources:
    - work: hadiyya
      at: 2/338
      for:
        - name
        - author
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
      editor: حسين بن أحمد السياغي وحسن محمد مقبولي الأهدل
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1408/1988
  sources:
    - work: shamela
      at: "6315"
      for:
        - author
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
      place: الكويت
      year: 1405/1985
  ids:
    openiti: 1182IbnIsmacilSancani.IrshadNuqqad
  sources:
    - work: kahhala
      at: 9/56
      for:
        - name
        - author
    - work: zirikli
      at: الصنعاني
      for:
        - name
        - author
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
      editor: عبد الحميد بن صالح بن قاسم آل أعوج سبر
      publisher: دار ابن حزم
      place: بيروت
      year: 1427/2006
  ids:
    openiti: 1182IbnIsmacilSancani.IsbalMatar
  sources:
    - work: idah
      at: 1/69
      for:
        - name
        - author
    - work: hadiyya
      at: 2/338
      for:
        - name
        - author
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
      publisher: مكتبة دار القدس
      place: صنعاء
      year: 1412/1992
  ids:
    openiti: 1182IbnIsmacilSancani.IstifaAqwal
  sources:
    - work: openiti
      at: 1182IbnIsmacilSancani.IstifaAqwal
      for:
        - author
    - work: shamela
      at: "29877"
      for:
        - name
        - author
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
      editor: سعد بن عبد الله بن سعد السعدان
      publisher: دار العاصمة
      place: الرياض
      year: 1415
  ids:
    openiti: 1182IbnIsmacilSancani.IftiraqUmma
  sources:
    - work: openiti
      at: 1182IbnIsmacilSancani.IftiraqUmma
      for:
        - author
    - work: shamela
      at: "6456"
      for:
        - name
        - author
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
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1421
  ids:
    openiti: 1182IbnIsmacilSancani.InsafFiHaqiqatAwliya
  sources:
    - work: openiti
      at: 1182IbnIsmacilSancani.InsafFiHaqiqatAwliya
      for:
        - author
    - work: shamela
      at: "7556"
      for:
        - name
        - author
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
      editor: محمد صبحي بن حسن حلاق أبو مصعب
      publisher: مكتبة الرشد
      place: الرياض
      year: 1433/2012
      volumes: 7
  relations:
    commentary-on:
      - taysir-al-wusul-ibn-al-dayba
  ids:
    openiti: 1182IbnIsmacilSancani.Tahbir
  sources:
    - work: shamela
      at: "14309"
      for:
        - name
        - author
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
      place: الرياض
      year: 1417/1996
  ids:
    openiti: 1182IbnIsmacilSancani.ThamaratNazar
  sources:
    - work: kahhala
      at: 9/56
      for:
        - name
        - author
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
      editor: مساعد سالم العبد الجادر
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 1182IbnIsmacilSancani.RisalaLatifa
  sources:
    - work: openiti
      at: 1182IbnIsmacilSancani.RisalaLatifa
      for:
        - author
    - work: shamela
      at: "17848"
      for:
        - name
        - author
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
      place: بيروت
      year: 1405
  ids:
    openiti: 1182IbnIsmacilSancani.RafcAstar
  sources:
    - work: openiti
      at: 1182IbnIsmacilSancani.RafcAstar
      for:
        - author
    - work: shamela
      at: "1756"
      for:
        - name
        - author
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
  sources:
    - work: idah
      at: 2/578
      for:
        - author
    - work: hadiyya
      at: 2/338
      for:
        - author
  review:
    status: model-labelled

- id: al-masail-al-mardiyya
  name:
    ar: المسائل المرضية في بيان اتفاق أهل السنة والزيدية
    en: al-Masa'il al-Mardiyya fi Bayan Ittifaq Ahl al-Sunna wa-l-Zaydiyya
    translit: al-Masāʼil al-marḍīyah fī bayān ittifāq ahl al-sunnah wa-al-Zaydīyah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: zirikli
      at: الصنعاني
      for:
        - name
        - author
    - work: tdv
      at: emir-es-sanani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-al-amir-al-sanani
  name:
    ar: ديوان الأمير الصنعاني
    en: Diwan al-Amir al-San'ani
    translit: Dīwān al-Amīr al-Ṣanʻānī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: zirikli
      at: الصنعاني
      for:
        - author
  review:
    status: model-labelled

- id: manzumat-bulugh-al-maram-li-al-amir-al-sanani
  name:
    ar: منظومة بلوغ المرام للأمير الصنعاني
    en: Manzumat Bulugh al-Maram li-l-Amir al-San'ani
    translit: Manẓūmat Bulūgh al-marām lil-Amīr al-Ṣanʻānī
  genres:
    - hadith-collections
  prominence: 2
  relations:
    versification-of:
      - bulugh-al-maram
  ids:
    openiti: 1182IbnIsmacilSancani.ManzumatBulughMaram
  sources:
    - work: openiti
      at: 1182IbnIsmacilSancani.ManzumatBulughMaram
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-yawaqit-fi-al-mawaqit-li-al-amir-al-sanani
  name:
    ar: اليواقيت في المواقيت للأمير الصنعاني
    en: al-Yawaqit fi al-Mawaqit li-l-Amir al-San'ani
    translit: al-Yawāqīt fī al-mawāqīt lil-Amīr al-Ṣanʻānī
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: zirikli
      at: الصنعاني
      for:
        - name
        - author
  review:
    status: model-labelled
