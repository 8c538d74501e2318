- id: jami-al-tahsil
  name:
    ar: جامع التحصيل في أحكام المراسيل
    en: Jami al-Tahsil
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - جامع التحصيل
  editions:
    - shamela: 25864
      editor: حمدي عبد المجيد السلفي
      publisher: عالم الكتب
      place: بيروت
      year: 1407/1986
      volumes: 1
  ids:
    openiti: 0761IbnKaykaldiCalai.JamicTahsil
  sources:
    - work: kashf
      at: 1/538
      for:
        - author
    - work: hadiyya
      at: 1/351
      for:
        - name
        - author
    - work: zirikli
      at: صلاح الدين العلائي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: itharat-al-fawaid-al-majmua
  name:
    ar: إثارة الفوائد المجموعة في الإشارة إلى الفرائد المسموعة
    en: Itharat al-Fawa'id al-Majmu'a
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 22882
      editor: مرزوق بن هياس آل مرزوق الزهراني
      publisher: مكتبة العلوم والحكم
      year: 1425/2004
      volumes: 2
  ids:
    openiti: 0761IbnKaykaldiCalai.ItharatFawaid
  sources:
    - work: idah
      at: 1/22
      for:
        - name
        - author
    - work: hadiyya
      at: 1/351
      for:
        - name
        - author
    - work: zirikli
      at: صلاح الدين العلائي
      for:
        - author
  review:
    status: model-labelled

- id: ijmal-al-isaba-fi-aqwal-al-sahaba
  name:
    ar: إجمال الإصابة في أقوال الصحابة
    en: Ijmal al-Isaba fi Aqwal al-Sahaba
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 6347
      editor: محمد سليمان الأشقر
      publisher: جمعية إحياء التراث الإسلامي
      place: الكويت
      year: 1407/1987
  ids:
    openiti: 0761IbnKaykaldiCalai.IjmalIsaba
  sources:
    - work: openiti
      at: 0761IbnKaykaldiCalai.IjmalIsaba
      for:
        - author
    - work: shamela
      at: "6347"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tanbihat-al-mujmala
  name:
    ar: التنبيهات المجملة على المواضع المشكلة
    en: al-Tanbihat al-Mujmala
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 10322
      editor: مرزوق بن هياس آل مرزوق الزهراني
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1408
  ids:
    openiti: 0761IbnKaykaldiCalai.Tanbihat
  sources:
    - work: shamela
      at: "10322"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fusul-al-mufida-fi-al-waw-al-mazida
  name:
    ar: الفصول المفيدة في الواو المزيدة
    en: al-Fusul al-Mufida fi al-Waw al-Mazida
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6984
      editor: حسن موسى الشاعر
      publisher: دار البشير
      place: عمّان
      year: 1410/1990
  ids:
    openiti: 0761IbnKaykaldiCalai.FusulMufida
  sources:
    - work: openiti
      at: 0761IbnKaykaldiCalai.FusulMufida
      for:
        - author
    - work: shamela
      at: "6984"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtalitin-salah-al-din-al-alai
  name:
    ar: المختلطين
    en: al-Mukhtalitin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 25846
      editor: رفعت فوزي عبد المطلب وعلي عبد الباسط مزيد
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1417/1996
      volumes: 1
  ids:
    openiti: 0761IbnKaykaldiCalai.Mukhtalitin
  sources:
    - work: openiti
      at: 0761IbnKaykaldiCalai.Mukhtalitin
      for:
        - author
    - work: shamela
      at: "25846"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-musalsalat-al-mukhtasara
  name:
    ar: المسلسلات المختصرة المقدمة أمام المجالس المبتكرة
    en: al-Musalsalat al-Mukhtasara
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10778
      editor: أحمد أيوب محمد الفياض
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2003
  sources:
    - work: shamela
      at: "10778"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-naqd-al-sahih
  name:
    ar: النقد الصحيح لما اعترض من أحاديث المصابيح
    en: al-Naqd al-Sahih
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 8602
      editor: عبد الرحيم محمد أحمد القشقري
      year: 1405/1985
  relations:
    study-of:
      - masabih-al-sunna
  ids:
    openiti: 0761IbnKaykaldiCalai.NaqdSahih
  sources:
    - work: openiti
      at: 0761IbnKaykaldiCalai.NaqdSahih
      for:
        - author
    - work: shamela
      at: "8602"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-multamis-fi-subaiyyat-hadith-al-imam-malik
  name:
    ar: بغية الملتمس في سباعيات حديث الإمام مالك بن أنس
    en: Bughyat al-Multamis fi Suba'iyyat Hadith al-Imam Malik
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10826
      editor: حمدي عبد المجيد السلفي
      publisher: عالم الكتب
      place: بيروت
      year: 1405/1985
  ids:
    openiti: 0761IbnKaykaldiCalai.BughyatMultamis
  sources:
    - work: openiti
      at: 0761IbnKaykaldiCalai.BughyatMultamis
      for:
        - author
    - work: shamela
      at: "10826"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-al-murad-fi-anna-al-nahy-yaqtadi-al-fasad
  name:
    ar: تحقيق المراد في أن النهي يقتضي الفساد
    en: Tahqiq al-Murad fi anna al-Nahy Yaqtadi al-Fasad
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 6355
      editor: إبراهيم محمد السلفيتي
      publisher: دار الكتب الثقافية
      place: الكويت
  ids:
    openiti: 0761IbnKaykaldiCalai.TahqiqMurad
  sources:
    - work: hadiyya
      at: 1/118
      says:
        author: أحمد بن محمد بن عثمان الخليلي
  review:
    status: model-labelled

- id: tahqiq-munif-al-rutba
  name:
    ar: تحقيق منيف الرتبة لمن ثبت له شريف الصحبة
    en: Tahqiq Munif al-Rutba
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 11088
      editor: عبد الرحيم محمد أحمد القشقري
      publisher: دار العاصمة
      place: الرياض
      year: 1410
  ids:
    openiti: 0761IbnKaykaldiCalai.TahqiqMunifRutba
  sources:
    - work: openiti
      at: 0761IbnKaykaldiCalai.TahqiqMunifRutba
      for:
        - author
    - work: shamela
      at: "11088"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-fi-tafsir-al-baqiyat-al-salihat
  name:
    ar: جزء في تفسير الباقيات الصالحات
    en: Juz fi Tafsir al-Baqiyat al-Salihat
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 5509
      editor: بدر الزمان محمد شفيع النيبالي
      publisher: مكتبة الإيمان
      place: المدينة المنورة
  ids:
    openiti: 0761IbnKaykaldiCalai.JuzFiTafsirBaqiyat
  sources:
    - work: openiti
      at: 0761IbnKaykaldiCalai.JuzFiTafsirBaqiyat
      for:
        - author
    - work: shamela
      at: "5509"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majmu-rasail-al-hafiz-al-alai
  name:
    ar: مجموع رسائل الحافظ العلائي
    en: Majmu Rasa'il al-Hafiz al-Ala'i
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 16928
  ids:
    openiti: 0761IbnKaykaldiCalai.MajmucRasail
  sources:
    - work: openiti
      at: 0761IbnKaykaldiCalai.MajmucRasail
      for:
        - author
  review:
    status: model-labelled

- id: al-majmu-al-mudhhab
  name:
    ar: المجموع المذهب في قواعد المذهب
    en: al-Majmu al-Mudhhab fi Qawa'id al-Madhhab
    translit: al-Majmūʻ al-mudhhab fī qawāʻid al-madhhab
  genres:
    - legal-maxims
    - shafii-fiqh
  prominence: 2
  aliases:
    popular-name:
      - قواعد العلائي
  ids:
    openiti: 0761IbnKaykaldiCalai.MajmucMudhhab
  sources:
    - work: idah
      at: 2/437
      for:
        - name
        - author
    - work: kahhala
      at: 4/126
      for:
        - name
        - author
    - work: zirikli
      at: صلاح الدين العلائي
      for:
        - name
        - author
    - work: tdv
      at: alai
      for:
        - name
        - author
    - work: fihrist
      at: work_10511
      for:
        - name
        - author
    - work: openiti
      at: 0761IbnKaykaldiCalai.MajmucMudhhab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-udda-inda-al-karb-wa-al-shidda
  name:
    ar: العدة عند الكرب والشدة
    en: al-Udda inda al-Karb wa-l-Shidda
    translit: al-ʻUddah ʻinda al-karb wa-al-shiddah
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/351
      for:
        - name
        - author
    - work: idah
      at: 2/95
      for:
        - name
        - author
    - work: tdv
      at: alai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-washy-al-mulam-fiman-rawa
  name:
    ar: الوشي المعلم فيمن روى عن أبيه عن جده
    en: al-Washy al-Mu'lam Fiman Rawa an Abihi an Jaddihi
    translit: al-Washy al-muʻlam fīman rawá ʻan abīhi ʻan jaddihi
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/2012
      for:
        - name
        - author
    - work: hadiyya
      at: 1/351
      for:
        - name
        - author
    - work: idah
      at: 2/710
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsil-al-ijmal
  name:
    ar: تفصيل الإجمال في تعارض الأقوال والأفعال
    en: Tafsil al-Ijmal fi Ta'arud al-Aqwal wa-l-Af'al
    translit: Tafṣīl al-ijmāl fī taʻāruḍ al-aqwāl wa-al-afʻāl
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/351
      for:
        - name
        - author
    - work: idah
      at: 1/310
      for:
        - name
        - author
    - work: kahhala
      at: 4/126
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arbain-al-mughniya
  name:
    ar: الأربعين المغنية
    en: al-Arba'in al-Mughniya
    translit: al-Arbaʻīn al-mughniyah
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0761IbnKaykaldiCalai.ArbacinMughniyya
  sources:
    - work: openiti
      at: 0761IbnKaykaldiCalai.ArbacinMughniyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talqih-al-fuhum-fi-tanqih-siyagh-al-umum
  name:
    ar: تلقيح الفهوم في تنقيح صيغ العموم
    en: Talqih al-Fuhum fi Tanqih Siyagh al-Umum
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/351
      for:
        - author
      says:
        name: تنقيح الفهوم في صيغ العلوم
    - work: kashf
      at: 1/500
      for:
        - author
      says:
        name: تنقيح الفهوم في صيغ العلوم
  review:
    status: model-labelled

- id: al-durra-al-saniyya-fi-mawlid-khayr-al-bariyya
  name:
    ar: الدرة السنية في مولد خير البرية
    en: al-Durra al-Saniyya fi Mawlid Khayr al-Bariyya
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/351
      for:
        - name
        - author
    - work: kashf
      at: 1/740
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-ishkal-an-hadith-siyam-sittat-ayyam-min-shawwal
  name:
    ar: رفع الإشكال عن حديث صيام ستة أيام من شوال
    en: Raf al-Ishkal an Hadith Siyam Sittat Ayyam min Shawwal
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/351
      for:
        - name
        - author
    - work: idah
      at: 1/576
      for:
        - name
        - author
  review:
    status: model-labelled
