- id: al-khasais-ibn-jinni
  name:
    ar: الخصائص
    en: al-Khasa'is
    translit: al-Khaṣāʼiṣ
  genres:
    - philology
    - grammar
  prominence: 4
  aliases:
    english-gloss:
      - The Special Features of Arabic
  editions:
    - shamela: 9986
      editor: محمد علي النجار
      publisher: الهيئة المصرية العامة للكتاب
      volumes: 3
  ids:
    openiti: 0392IbnJinniMawsili.Khasais
  sources:
    - work: kashf
      at: 1/706
      for:
        - name
        - author
    - work: zirikli
      at: ابن جني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sirr-sinaat-al-irab
  name:
    ar: سر صناعة الإعراب
    en: Sirr Sina'at al-I'rab
    translit: Sirr ṣināʻat al-iʻrāb
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 12017
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1421/2000
      volumes: 2
  ids:
    openiti: 0392IbnJinniMawsili.SirrSinacatIcrab
  sources:
    - work: kahhala
      at: 6/251
      for:
        - author
    - work: zirikli
      at: ابن جني
      for:
        - author
  review:
    status: model-labelled

- id: al-luma-ibn-jinni
  name:
    ar: اللمع في العربية
    en: al-Luma fi al-Arabiyya
    translit: al-Lumaʻ fī al-ʻArabīyah
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - اللمع
  editions:
    - shamela: 6987
      editor: فائز فارس
      publisher: دار الكتب الثقافية
      place: الكويت
  ids:
    openiti: 0392IbnJinniMawsili.LumacFiCarabiyya
  sources:
    - work: ibn-al-nadim
      at: "95"
      for:
        - author
    - work: zirikli
      at: ابن جني
      for:
        - author
  review:
    status: model-labelled

- id: al-muhtasab
  name:
    ar: المحتسب في تبيين وجوه شواذ القراءات والإيضاح عنها
    en: al-Muhtasab
    translit: al-Muḥtasab fī tabyīn wujūh shawādhdh al-qirāʼāt wa-al-īḍāḥ ʻanhā
  genres:
    - recitation
    - grammar
  prominence: 3
  aliases:
    short-title:
      - المحتسب
  editions:
    - shamela: 8660
      editor: علي النجدي ناصف وعبد الحليم النجار وعبد الفتاح إسماعيل شلبي
      publisher: وزارة الأوقاف
      year: 1386-1389/1966-1969
      volumes: 2
      canonical: true
      reason: The Cairo edition, whose pages are usually cited.
    - shamela: 704
      editor: محمد عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1419/1998
      volumes: 2
  ids:
    openiti: 0392IbnJinniMawsili.MuhtasabFiTabyin
  sources:
    - work: kahhala
      at: 6/251
      for:
        - author
    - work: zirikli
      at: ابن جني
      for:
        - author
  review:
    status: model-labelled

- id: al-munsif-ibn-jinni
  name:
    ar: المنصف
    en: al-Munsif
  genres:
    - grammar
  prominence: 2
  aliases:
    full-title:
      - المنصف شرح كتاب التصريف لأبي عثمان المازني
  editions:
    - shamela: 10545
      publisher: دار إحياء التراث القديم
      year: 1373/1954
  relations:
    commentary-on:
      - al-tasrif-al-mazini
  ids:
    openiti: 0392IbnJinniMawsili.Munsif
  sources:
    - work: kashf
      at: 2/1850
      for:
        - author
  review:
    status: model-labelled

- id: al-alfaz-al-mahmuza
  name:
    ar: الألفاظ المهموزة
    en: al-Alfaz al-Mahmuza
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6979
      editor: مازن المبارك
      publisher: دار الفكر
      place: دمشق
      year: 1409/1988
  ids:
    openiti: 0392IbnJinniMawsili.AlfazMahmuza
  sources:
    - work: hadiyya
      at: 1/652
      for:
        - author
    - work: ibn-al-nadim
      at: "95"
      for:
        - author
  review:
    status: model-labelled

- id: al-tamam-fi-tafsir-ashar-hudhayl
  name:
    ar: التمام في تفسير أشعار هذيل مما أغفله أبو سعيد السكري
    en: al-Tamam fi Tafsir Ash'ar Hudhayl
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 668
  ids:
    openiti: 0392IbnJinniMawsili.TamamFiTafsirAshcarHudhayl
  sources:
    - work: openiti
      at: 0392IbnJinniMawsili.TamamFiTafsirAshcarHudhayl
      for:
        - author
  review:
    status: model-labelled

- id: al-arud-ibn-jinni
  name:
    ar: العروض
    en: al-Arud
  genres:
    - prosody
  prominence: 1
  editions:
    - shamela: 6917
      editor: أحمد فوزي الهيب
      publisher: دار القلم
      place: الكويت
      year: 1407/1987
  ids:
    openiti: 0392IbnJinniMawsili.Carud
  sources:
    - work: hadiyya
      at: 1/652
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mubhij-fi-tafsir-asma-shuara-diwan-al-hamasa
  name:
    ar: المبهج في تفسير أسماء شعراء ديوان الحماسة
    en: al-Mubhij fi Tafsir Asma Shu'ara Diwan al-Hamasa
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 9244
      publisher: دار الهجرة
      place: دمشق
      year: 1408/1988
  relations:
    study-of:
      - diwan-al-hamasa
  ids:
    openiti: 0392IbnJinniMawsili.MubhijFiTafsirAsmaShucara
  sources:
    - work: kahhala
      at: 6/251
      for:
        - author
  review:
    status: model-labelled

- id: uqud-al-hamz
  name:
    ar: عقود الهمز
    en: Uqud al-Hamz
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6994
      editor: مازن المبارك
      publisher: دار الفكر
      place: دمشق
      year: 1409/1988
  ids:
    openiti: 0392IbnJinniMawsili.CuqudHamz
  sources:
    - work: openiti
      at: 0392IbnJinniMawsili.CuqudHamz
      for:
        - author
    - work: shamela
      at: "6994"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilal-al-tathniya
  name:
    ar: علل التثنية
    en: Ilal al-Tathniya
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6995
      editor: صبيح التميمي
      publisher: مكتبة الثقافة الدينية
  ids:
    openiti: 0392IbnJinniMawsili.CilalTathniya
  sources:
    - work: shamela
      at: "6995"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqtadab-min-kalam-al-arab
  name:
    ar: المقتضب من كلام العرب
    en: al-Muqtadab min Kalam al-Arab
    translit: al-Muqtaḍab min kalām al-ʻArab
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1793
      for:
        - name
        - author
    - work: zirikli
      at: ابن جني
      for:
        - name
        - author
    - work: tdv
      at: ibn-cinni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mudhakkar-wa-al-muannath-li-ibn-jinni
  name:
    ar: المذكر والمؤنث لابن جني
    en: al-Mudhakkar wa-l-Mu'annath li-Ibn Jinni
    translit: al-Mudhakkar wa-al-muʼannath li-Ibn Jinnī
  genres:
    - philology
  prominence: 2
  ids:
    openiti: 0392IbnJinniMawsili.MudhakkarWaMuannath
  sources:
    - work: zirikli
      at: ابن جني
      for:
        - name
        - author
    - work: openiti
      at: 0392IbnJinniMawsili.MudhakkarWaMuannath
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tasrif-al-muluki
  name:
    ar: التصريف الملوكي
    en: al-Tasrif al-Muluki
    translit: al-Taṣrīf al-mulūkī
  genres:
    - grammar
  prominence: 2
  sources:
    - work: zirikli
      at: ابن جني
      for:
        - name
        - author
    - work: tdv
      at: ibn-cinni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-diwan-al-mutanabbi-li-ibn-jinni
  name:
    ar: شرح ديوان المتنبي لابن جني
    en: Sharh Diwan al-Mutanabbi li-Ibn Jinni
    translit: Sharḥ Dīwān al-Mutanabbī li-Ibn Jinnī
  genres:
    - poetry
  prominence: 2
  aliases:
    popular-name:
      - الفسر
  relations:
    commentary-on:
      - diwan-al-mutanabbi
  sources:
    - work: kahhala
      at: 6/251
      for:
        - name
        - author
    - work: zirikli
      at: ابن جني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fath-al-wahbi
  name:
    ar: الفتح الوهبي على مشكلات المتنبي
    en: al-Fath al-Wahbi ala Mushkilat al-Mutanabbi
    translit: al-Fatḥ al-wahbī ʻalá mushkilāt al-Mutanabbī
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0392IbnJinniMawsili.FathWahbi
  sources:
    - work: openiti
      at: 0392IbnJinniMawsili.FathWahbi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-talqin-fi-al-nahw-ibn-jinni
  name:
    ar: التلقين في النحو لابن جني
    en: al-Talqin fi al-Nahw li-Ibn Jinni
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 1/481
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kafi-fi-sharh-kitab-al-qawafi
  name:
    ar: الكافي في شرح كتاب القوافي
    en: al-Kafi fi Sharh Kitab al-Qawafi
  genres:
    - prosody
  prominence: 1
  relations:
    commentary-on:
      - al-qawafi-al-akhfash
  sources:
    - work: kahhala
      at: 6/251
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadhkira-al-isbahaniyya
  name:
    ar: التذكرة الأصبهانية
    en: al-Tadhkira al-Isbahaniyya
  genres:
    - philology
  prominence: 1
  sources:
    - work: kashf
      at: 1/385
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mahasin-al-arabiyya
  name:
    ar: محاسن العربية
    en: Mahasin al-Arabiyya
  genres:
    - philology
  prominence: 1
  sources:
    - work: kashf
      at: 2/1608
      for:
        - name
        - author
  review:
    status: model-labelled
