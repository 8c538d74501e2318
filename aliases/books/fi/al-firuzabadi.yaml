- id: al-qamus-al-muhit
  name:
    ar: القاموس المحيط
    en: al-Qamus al-Muhit
    translit: al-Qāmūs al-muḥīṭ
  genres:
    - dictionaries
  prominence: 4
  aliases:
    short-title:
      - القاموس
    english-gloss:
      - The Surrounding Ocean
      - The Comprehensive Dictionary
  translations:
    - language: tr
      title: Kâmûsu'l-Muhît Tercümesi
  editions:
    - shamela: 7283
  ids:
    openiti: 0817MajdDinFiruzabadi.QamusMuhit
  sources:
    - work: kashf
      at: 2/1306
      for:
        - name
        - author
    - work: kahhala
      at: 12/118
      for:
        - name
        - author
    - work: zirikli
      at: الفيروزآبادي
      for:
        - name
        - author
    - work: fihrist
      at: work_20811
      for:
        - author
  review:
    status: model-labelled

- id: basair-dhawi-al-tamyiz
  name:
    ar: بصائر ذوي التمييز في لطائف الكتاب العزيز
    en: Basa'ir Dhawi al-Tamyiz
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - بصائر ذوي التمييز
  editions:
    - shamela: 9856
      editor: محمد علي النجار
      publisher: المجلس الأعلى للشؤون الإسلامية
      place: القاهرة
      volumes: 6
  ids:
    openiti: 0817MajdDinFiruzabadi.BasairDhawiTamyiz
  sources:
    - work: kashf
      at: 1/246
      for:
        - name
        - author
    - work: hadiyya
      at: 2/181
      for:
        - author
    - work: kahhala
      at: 12/118
      for:
        - name
        - author
    - work: zirikli
      at: الفيروزآبادي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanwir-al-miqbas
  name:
    ar: تنوير المقباس من تفسير ابن عباس
    en: Tanwir al-Miqbas
    translit: Tanwīr al-miqbās min tafsīr Ibn ʻAbbās
  attributed_to:
    - ibn-abbas
  attribution: disputed
  attribution_note: The text is ascribed to Ibn Abbas through al-Kalbi, and circulated long before al-Firuzabadi.
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - تنوير المقباس
    popular-name:
      - تفسير ابن عباس
  editions:
    - shamela: 12877
      publisher: دار الكتب العلمية
  ids:
    openiti: 0817MajdDinFiruzabadi.TanwirMiqbas
  note: Ascribed to Ibn Abbas and printed as al-Firuzabadi's compilation; both attributions are disputed.
  sources:
    - work: kashf
      at: 1/502
      for:
        - name
        - author
    - work: hadiyya
      at: 2/181
      for:
        - author
    - work: zirikli
      at: الفيروزآبادي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bulgha-fi-tarajim-aimmat-al-nahw-wa-al-lugha
  name:
    ar: البلغة في تراجم أئمة النحو واللغة
    en: al-Bulgha fi Tarajim A'immat al-Nahw wa-l-Lugha
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 9984
      publisher: دار سعد الدين
      year: 1421/2000
  ids:
    openiti: 0817MajdDinFiruzabadi.BulghaFiTarajim
  sources:
    - work: hadiyya
      at: 2/181
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qaddab-al-mushtahir
  name:
    ar: القضاب المشتهر على رقاب ابن المطهر
    en: al-Qaddab al-Mushtahir
  genres:
    - sects
  prominence: 1
  aliases:
    popular-name:
      - الرد على الرافضة
  editions:
    - shamela: 37554
      editor: عبد العزيز بن صالح المحمود الشافعي
      publisher: مكتبة الإمام البخاري
      year: 1428/2007
  ids:
    openiti: 0817MajdDinFiruzabadi.RaddCalaRafida
  sources:
    - work: shamela
      at: "37554"
      for:
        - author
  review:
    status: model-labelled

- id: al-maghanim-al-mutaba-fi-maalim-taba
  name:
    ar: المغانم المطابة في معالم طابة
    en: al-Maghanim al-Mutaba fi Ma'alim Taba
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 1172
  ids:
    openiti: 0817MajdDinFiruzabadi.Maghanim
  sources:
    - work: hadiyya
      at: 2/181
      for:
        - name
        - author
    - work: zirikli
      at: الفيروزآبادي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-abih
  name:
    ar: تحفة الأبيه فيمن نسب إلى غير أبيه
    en: Tuhfat al-Abih
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 960
      editor: عبد السلام هارون
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1393
  sources:
    - work: shamela
      at: "960"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-bayan-ma-lam-yathbut-fihi-hadith-sahih
  name:
    ar: رسالة في بيان ما لم يثبت فيه حديث صحيح
    en: Risala fi Bayan ma lam Yathbut fihi Hadith Sahih
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 11760
  ids:
    openiti: 0817MajdDinFiruzabadi.RisalaFiBayan
  sources:
    - work: openiti
      at: 0817MajdDinFiruzabadi.RisalaFiBayan
      for:
        - author
    - work: shamela
      at: "11760"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sifr-al-saada
  name:
    ar: سفر السعادة
    en: Sifr al-Sa'ada
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 132416
      editor: أحمد عبد الرحيم السايح وعمر يوسف حمزة
      publisher: مركز الكتاب
      place: القاهرة
      year: 1417/1997
  ids:
    openiti: 0817MajdDinFiruzabadi.SafarSacada
  sources:
    - work: kashf
      at: 2/991
      for:
        - name
        - author
    - work: hadiyya
      at: 2/181
      for:
        - name
        - author
    - work: zirikli
      at: الفيروزآبادي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jalis-al-anis
  name:
    ar: الجليس الأنيس في أسماء الخندريس
    en: al-Jalis al-Anis fi Asma al-Khandaris
    translit: al-Jalīs al-anīs fī asmāʼ al-khandarīs
  genres:
    - philology
  prominence: 2
  ids:
    openiti: 0817MajdDinFiruzabadi.JalisAnis
  sources:
    - work: kashf
      at: 1/593
      for:
        - name
        - author
    - work: hadiyya
      at: 2/181
      for:
        - name
        - author
    - work: zirikli
      at: الفيروزآبادي
      for:
        - name
        - author
    - work: openiti
      at: 0817MajdDinFiruzabadi.JalisAnis
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahbir-al-muwashshin
  name:
    ar: تحبير الموشين فيما يقال بالسين والشين
    en: Tahbir al-Muwashshin fima Yuqalu bi-l-Sin wa-l-Shin
    translit: Taḥbīr al-muwashshīn fīmā yuqālu bi-al-sīn wa-al-shīn
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 1/354
      for:
        - author
    - work: hadiyya
      at: 2/181
      for:
        - author
    - work: zirikli
      at: الفيروزآبادي
      for:
        - author
      says:
        name: تحبير الموشين في ما يقال بالسين والشين
  review:
    status: model-labelled

- id: al-mirqat-al-wafiyya
  name:
    ar: المرقاة الوفية في طبقات الحنفية
    en: al-Mirqat al-Wafiyya fi Tabaqat al-Hanafiyya
    translit: al-Mirqāh al-wafīyah fī ṭabaqāt al-Ḥanafīyah
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1657
      for:
        - name
        - author
    - work: hadiyya
      at: 2/181
      for:
        - name
        - author
    - work: zirikli
      at: الفيروزآبادي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anwa-al-ghayth
  name:
    ar: أنواء الغيث في أسماء الليث
    en: Anwa al-Ghayth fi Asma al-Layth
    translit: Anwāʼ al-ghayth fī asmāʼ al-layth
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 1/186
      for:
        - name
        - author
    - work: hadiyya
      at: 2/181
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-al-mubaththatha
  name:
    ar: الدرر المبثثة في الغرر المثلثة
    en: al-Durar al-Mubaththatha fi al-Ghurar al-Muthallatha
    translit: al-Durar al-mubaththathah fī al-ghurar al-muthallathah
  genres:
    - philology
  prominence: 2
  aliases:
    popular-name:
      - الغرر المثلثة والدرر المبثثة
  sources:
    - work: kashf
      at: 1/749
      for:
        - name
        - author
    - work: hadiyya
      at: 2/181
      for:
        - name
        - author
    - work: tdv
      at: firuzabadi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: itharat-al-hajun
  name:
    ar: إثارة الحجون لزيارة الحجون
    en: Itharat al-Hajun li-Ziyarat al-Hajun
    translit: Ithārat al-ḥajūn li-ziyārat al-Ḥajūn
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/180
      for:
        - author
    - work: idah
      at: 1/85
      for:
        - author
    - work: fihrist
      at: work_4417
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-isad-bi-al-isad
  name:
    ar: الإسعاد بالإصعاد إلى درجة الاجتهاد
    en: al-Is'ad bi-l-Is'ad ila Darajat al-Ijtihad
    translit: al-Isʻād bi-al-iṣʻād ilá darajat al-ijtihād
  genres:
    - general-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/85
      for:
        - name
        - author
    - work: hadiyya
      at: 2/180
      for:
        - name
        - author
    - work: kahhala
      at: 12/118
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nafha-al-anbariyya
  name:
    ar: النفحة العنبرية في مولد خير البرية
    en: al-Nafha al-Anbariyya fi Mawlid Khayr al-Bariyya
    translit: al-Nafḥah al-ʻanbarīyah fī mawlid khayr al-barīyah
  genres:
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 2/1969
      for:
        - name
        - author
    - work: hadiyya
      at: 2/181
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-nazim-al-murshid
  name:
    ar: الدر النظيم المرشد إلى مقاصد القرآن العظيم
    en: al-Durr al-Nazim al-Murshid ila Maqasid al-Qur'an al-Azim
    translit: al-Durr al-naẓīm al-murshid ilá maqāṣid al-Qurʼān al-ʻaẓīm
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 1/736
      for:
        - name
        - author
    - work: hadiyya
      at: 2/181
      for:
        - author
  review:
    status: model-labelled

- id: munyat-al-sul
  name:
    ar: منية السول في دعوات الرسول
    en: Munyat al-Sul fi Da'awat al-Rasul
    translit: Munyat al-sūl fī daʻawāt al-Rasūl
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1885
      for:
        - name
        - author
    - work: hadiyya
      at: 2/181
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-qamail-fiman-yusamma
  name:
    ar: تحفة القماعيل فيمن يسمى من الملائكة والناس إسماعيل
    en: Tuhfat al-Qama'il Fiman Yusamma min al-Mala'ika wa-l-Nas Isma'il
    translit: Tuḥfat al-qamāʻīl fīman yusammá min al-malāʼikah wa-al-nās Ismāʻīl
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 1/372
      for:
        - author
    - work: hadiyya
      at: 2/181
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taysir-fatihat-al-iyab
  name:
    ar: تيسير فاتحة الإياب في تفسير فاتحة الكتاب
    en: Taysir Fatihat al-Iyab fi Tafsir Fatihat al-Kitab
    translit: Taysīr fātiḥat al-iyāb fī tafsīr Fātiḥat al-Kitāb
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 1/519
      for:
        - author
    - work: hadiyya
      at: 2/181
      for:
        - author
  review:
    status: model-labelled

- id: hasil-kurat-al-khalas
  name:
    ar: حاصل كورة الخلاص في فضائل سورة الإخلاص
    en: Hasil Kurat al-Khalas fi Fada'il Surat al-Ikhlas
    translit: Ḥāṣil kūrat al-khalāṣ fī faḍāʼil Sūrat al-Ikhlāṣ
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/624
      for:
        - name
        - author
    - work: hadiyya
      at: 2/181
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-al-masluf
  name:
    ar: الروض المسلوف فيما له اسمان إلى الألوف
    en: al-Rawd al-Masluf fima Lahu Isman ila al-Uluf
    translit: al-Rawḍ al-maslūf fīmā lahu ismān ilá al-ulūf
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 1/920
      for:
        - name
        - author
    - work: hadiyya
      at: 2/181
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-silat-wa-al-bushar
  name:
    ar: الصلات والبشر في الصلاة على خير البشر
    en: al-Silat wa-l-Bushar fi al-Salat ala Khayr al-Bashar
    translit: al-Ṣilāt wa-al-bushar fī al-ṣalāh ʻalá khayr al-bashar
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1081
      for:
        - name
        - author
    - work: hadiyya
      at: 2/181
      for:
        - author
      says:
        name: الصلاة والبشر في صلاة على خير البشر
  review:
    status: model-labelled

- id: al-muttafiq-wadan-wa-al-mukhtalif-suqan
  name:
    ar: المتفق وضعا والمختلف صقعا
    en: al-Muttafiq Wad'an wa-l-Mukhtalif Suq'an
    translit: al-Muttafiq waḍʻan wa-al-mukhtalif ṣuqʻan
  genres:
    - geography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1585
      for:
        - name
        - author
    - work: hadiyya
      at: 2/181
      for:
        - author
  review:
    status: model-labelled

- id: maqsud-dhawi-al-albab
  name:
    ar: مقصود ذوي الألباب في علم الإعراب
    en: Maqsud Dhawi al-Albab fi Ilm al-I'rab
    translit: Maqṣūd dhawī al-albāb fī ʻilm al-iʻrāb
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1806
      for:
        - name
        - author
    - work: hadiyya
      at: 2/181
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahasin-al-lataif
  name:
    ar: أحاسن اللطائف في محاسن الطائف
    en: Ahasin al-Lata'if fi Mahasin al-Ta'if
    translit: Aḥāsin al-laṭāʼif fī maḥāsin al-Ṭāʼif
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/14
      for:
        - name
        - author
    - work: hadiyya
      at: 2/180
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-ghali
  name:
    ar: الدر الغالي في الأحاديث العوالي
    en: al-Durr al-Ghali fi al-Ahadith al-Awali
    translit: al-Durr al-ghālī fī al-aḥādīth al-ʻawālī
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 1/732
      for:
        - author
    - work: hadiyya
      at: 2/181
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mirqat-al-arfaiyya
  name:
    ar: المرقاة الأرفعية في طبقات الشافعية
    en: al-Mirqat al-Arfa'iyya fi Tabaqat al-Shafi'iyya
    translit: al-Mirqāh al-arfaʻīyah fī ṭabaqāt al-Shāfiʻīyah
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1656
      for:
        - name
        - author
    - work: hadiyya
      at: 2/181
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-altaf-al-khafiyya-fi-ashraf-al-hanafiyya
  name:
    ar: الألطاف الخفية في أشراف الحنفية
    en: al-Altaf al-Khafiyya fi Ashraf al-Hanafiyya
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/181
      for:
        - author
      says:
        name: الألطاف الخفية في اشراف الحنيفة
    - work: kashf
      at: 1/149
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarqiq-al-asal-fi-tasfiq-al-asal
  name:
    ar: ترقيق الأسل في تصفيق العسل
    en: Tarqiq al-Asal fi Tasfiq al-Asal
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/181
      for:
        - author
    - work: kashf
      at: 1/401
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tayin-al-ghurufat-li-l-muin-ala-ayn-arafat
  name:
    ar: تعيين الغرفات للمعين على عين عرفات
    en: Ta'yin al-Ghurufat li-l-Mu'in ala Ayn Arafat
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/181
      for:
        - name
        - author
    - work: kashf
      at: 1/425
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawdat-al-nazir-fi-tarjamat-al-shaykh-abd-al-qadir
  name:
    ar: روضة الناظر في ترجمة الشيخ عبد القادر
    en: Rawdat al-Nazir fi Tarjamat al-Shaykh Abd al-Qadir
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/181
      for:
        - author
      says:
        name: روضة الناظر في درجة الشيخ عبد القادر
    - work: kashf
      at: 1/933
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fadl-al-wafi-fi-al-adl-al-ashrafi
  name:
    ar: الفضل الوفي في العدل الأشرفي
    en: al-Fadl al-Wafi fi al-Adl al-Ashrafi
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/181
      for:
        - name
        - author
    - work: kashf
      at: 2/1282
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-adhhan-fi-tarikh-asbahan
  name:
    ar: نزهة الأذهان في تاريخ أصبهان
    en: Nuzhat al-Adhhan fi Tarikh Asbahan
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/181
      for:
        - name
        - author
    - work: kashf
      at: 2/1939
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wasl-wa-l-muna-fi-fadl-mina
  name:
    ar: الوصل والمنى في فضل منى
    en: al-Wasl wa-l-Muna fi Fadl Mina
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/181
      for:
        - author
    - work: kashf
      at: 2/2014
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asma-al-ghada-fi-asma-al-ada
  name:
    ar: أسماء الغادة في أسماء العادة
    en: Asma al-Ghada fi Asma al-Ada
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/180
      for:
        - name
        - author
    - work: idah
      at: 1/80
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asma-al-nikah
  name:
    ar: أسماء النكاح
    en: Asma al-Nikah
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/180
      for:
        - name
        - author
    - work: kashf
      at: 1/90
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ightibat-bi-mualajat-ibn-al-khayyat
  name:
    ar: الاغتباط بمعالجة ابن الخياط
    en: al-Ightibat bi-Mu'alajat Ibn al-Khayyat
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/181
      for:
        - name
        - author
    - work: idah
      at: 1/106
      for:
        - name
        - author
  review:
    status: model-labelled

- id: imtidad-al-suhad-fi-iftirad-al-jihad
  name:
    ar: امتضاض السهاد في افتراض الجهاد
    en: Imtidad al-Suhad fi Iftirad al-Jihad
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kashf
      at: 1/167
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lami-al-mulam-al-ujab-al-jami-bayna-al-muhkam-wa-l-ubab
  name:
    ar: اللامع المعلم العجاب الجامع بين المحكم والعباب
    en: al-Lami al-Mu'lam al-Ujab al-Jami bayna al-Muhkam wa-l-Ubab
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kashf
      at: 2/1536
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muhayyij-al-gharam-ila-al-balad-al-haram
  name:
    ar: مهيج الغرام إلى البلد الحرام
    en: Muhayyij al-Gharam ila al-Balad al-Haram
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 2/2048
      for:
        - author
  review:
    status: model-labelled
