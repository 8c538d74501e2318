- id: tafsir-al-sadi
  name:
    ar: تيسير الكريم الرحمن في تفسير كلام المنان
    en: Taysir al-Karim al-Rahman
    translit: Taysīr al-Karīm al-Raḥmān fī tafsīr kalām al-Mannān
  genres:
    - tafsir
  prominence: 5
  aliases:
    short-title:
      - تيسير الكريم الرحمن
    popular-name:
      - تفسير السعدي
      - تفسير ابن سعدي
    english-title:
      - Tafseer as-Sa'di
    english-gloss:
      - Facilitation from the Generous, the Merciful
  translations:
    - language: ru
      title: Толкование Священного Корана
    - language: ur
      title: تفسیر سعدی
  editions:
    - shamela: 42
      editor: عبد الرحمن بن معلا اللويحق
      publisher: مؤسسة الرسالة
      year: 1420/2000
      volumes: 1
  ids:
    openiti: 1376CabdRahmanSacdi.TaysirKarimRahman
  review:
    status: model-labelled

- id: manhaj-al-salikin
  name:
    ar: منهج السالكين وتوضيح الفقه في الدين
    en: Manhaj al-Salikin
    translit: Manhaj al-sālikīn wa-tawḍīḥ al-fiqh fī al-dīn
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - منهج السالكين
  editions:
    - shamela: 12099
      publisher: دار الوطن
  review:
    status: model-labelled

- id: al-qawaid-al-hisan
  name:
    ar: القواعد الحسان لتفسير القرآن
    en: al-Qawa'id al-Hisan
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - القواعد الحسان
  editions:
    - shamela: 9077
      publisher: مكتبة الرشد
      place: الرياض
      year: 1420/1999
  sources:
    - work: kahhala
      at: 13/396
      for:
        - author
  review:
    status: model-labelled

- id: al-qawl-al-sadid-al-sadi
  name:
    ar: القول السديد شرح كتاب التوحيد
    en: al-Qawl al-Sadid Sharh Kitab al-Tawhid
    translit: al-Qawl al-sadīd sharḥ Kitāb al-Tawḥīd
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - القول السديد
    full-title:
      - القول السديد في مقاصد التوحيد
  editions:
    - shamela: 8529
      editor: المرتضى الزين أحمد
      publisher: مجموعة التحف النفائس الدولية
      canonical: true
      reason: The fuller text of the two rows.
    - shamela: 10458
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1421
      volumes: 1
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled

- id: bahjat-qulub-al-abrar
  name:
    ar: بهجة قلوب الأبرار وقرة عيون الأخيار
    en: Bahjat Qulub al-Abrar
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - بهجة قلوب الأبرار
  editions:
    - shamela: 9945
      editor: عبد الكريم بن رسمي ال الدريني
      publisher: مكتبة الرشد
      year: 1422/2002
      canonical: true
      reason: The fuller text of the two rows.
    - shamela: 31304
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1423
      volumes: 1
  review:
    status: model-labelled

- id: al-wasail-al-mufida
  name:
    ar: الوسائل المفيدة للحياة السعيدة
    en: al-Wasa'il al-Mufida
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - الوسائل المفيدة
    english-title:
      - Useful Ways of Leading a Happy Life
  editions:
    - shamela: 9089
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1409
  review:
    status: model-labelled

- id: taysir-al-latif-al-mannan
  name:
    ar: تيسير اللطيف المنان في خلاصة تفسير القرآن
    en: Taysir al-Latif al-Mannan
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - تيسير اللطيف المنان
  editions:
    - shamela: 31363
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1422/2001
      canonical: true
      reason: The only row whose length the catalogue gives.
    - shamela: 1461
      editor: المزيد
      year: 1445/2024
  sources:
    - work: kahhala
      at: 13/396
      for:
        - author
  review:
    status: model-labelled

- id: irshad-uli-al-basair-wa-al-albab
  name:
    ar: إرشاد أولي البصائر والألباب لنيل الفقه بأقرب الطرق وأيسر الأسباب
    en: Irshad Uli al-Basa'ir wa-l-Albab
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 1602
      editor: أبو محمد أشرف بن عبد المقصود
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1420/2000
  review:
    status: model-labelled

- id: al-tanbihat-al-latifa
  name:
    ar: التنبيهات اللطيفة على ما احتوت عليه العقيدة الواسطية من المباحث المنيفة
    en: al-Tanbihat al-Latifa
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 9430
      publisher: دار طيبة
      place: الرياض
      year: 1414
  relations:
    commentary-on:
      - al-aqida-al-wasitiyya
  review:
    status: model-labelled

- id: al-tawdih-wa-al-bayan-li-shajarat-al-iman
  name:
    ar: التوضيح والبيان لشجرة الإيمان
    en: al-Tawdih wa-l-Bayan li-Shajarat al-Iman
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 8589
  review:
    status: model-labelled

- id: al-durra-al-bahiyya-sharh-al-qasida-al-taiyya
  name:
    ar: الدرة البهية شرح القصيدة التائية في حل المشكلة القدرية
    en: al-Durra al-Bahiyya Sharh al-Qasida al-Ta'iyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7614
      editor: أبو محمد أشرف بن عبد المقصود
      publisher: مكتبة أضواء السلف
      year: 1419/1998
  relations:
    commentary-on:
      - al-qasida-al-taiyya-fi-al-qadar
  review:
    status: model-labelled

- id: al-fawakih-al-shahiyya
  name:
    ar: الفواكه الشهية في الخطب المنبرية
    en: al-Fawakih al-Shahiyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 30921
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      year: 1412/1991
      volumes: 1
  review:
    status: model-labelled

- id: tafsir-asma-allah-al-husna-abd-al-rahman-al-sadi
  name:
    ar: تفسير أسماء الله الحسنى
    en: Tafsir Asma Allah al-Husna
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 10090
      editor: عبيد بن علي العبيد
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1421
  review:
    status: model-labelled

- id: risala-latifa-jamia-fi-usul-al-fiqh
  name:
    ar: رسالة لطيفة جامعة في أصول الفقه المهمة
    en: Risala Latifa Jami'a fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 9527
      editor: أبو الحارث نادر بن سعيد آل مبارك التعمري
      publisher: دار ابن حزم
      place: بيروت
      year: 1418/1997
  review:
    status: model-labelled

- id: tanzih-al-din-wa-hamalatihi-wa-rijalihi-mimma-iftarahu
  name:
    ar: تنزيه الدين وحملته ورجاله مما افتراه القصيمي في أغلاله
    en: Tanzih al-Din wa-Hamalatihi wa-Rijalihi mimma Iftarahu al-Qasimi fi Aghlalihi
    translit: Tanzīh al-dīn wa-ḥamalatihi wa-rijālihi mimmā iftarāhu al-Qaṣīmī fī Aghlālihi
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: sadi-abdurrahman-b-nasir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tariq-al-wusul-ila-al-ilm-al-mamul
  name:
    ar: طريق الوصول إلى العلم المأمول
    en: Tariq al-Wusul ila al-Ilm al-Ma'mul
  genres:
    - legal-maxims
  prominence: 2
  sources:
    - work: kahhala
      at: 13/396
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-haqq-al-wadih-al-mubin
  name:
    ar: الحق الواضح المبين في شرح توحيد الأنبياء والمرسلين
    en: al-Haqq al-Wadih al-Mubin fi Sharh Tawhid al-Anbiya wa-l-Mursalin
  genres:
    - creed
  prominence: 1
  aliases:
    short-title:
      - الحق الواضح المبين
  relations:
    commentary-on:
      - nuniyyat-ibn-al-qayyim
  sources:
    - work: kahhala
      at: 13/396
      for:
        - name
        - author
  review:
    status: model-labelled
