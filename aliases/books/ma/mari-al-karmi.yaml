- id: dalil-al-talib
  name:
    ar: دليل الطالب لنيل المطالب
    en: Dalil al-Talib
    translit: Dalīl al-ṭālib li-nayl al-maṭālib
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - دليل الطالب
  editions:
    - shamela: 11196
      editor: أبو قتيبة نظر محمد الفاريابي
      publisher: دار طيبة
      place: الرياض
      year: 1425/2004
  ids:
    openiti: 1033MarciKarmi.DalilTalibLiNaylMatalib
  sources:
    - work: idah
      at: 1/479
      for:
        - author
    - work: hadiyya
      at: 2/427
      for:
        - author
    - work: kahhala
      at: 12/218
      for:
        - name
        - author
    - work: zirikli
      at: مرعي الكرمي
      for:
        - author
    - work: fihrist
      at: work_10238
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-muntaha
  name:
    ar: غاية المنتهى في جمع الإقناع والمنتهى
    en: Ghayat al-Muntaha
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - غاية المنتهى
  editions:
    - shamela: 20589
      editor: ياسر إبراهيم المزروعي ورائد يوسف الرومي
      publisher: مؤسسة غراس
      place: الكويت
      year: 1428/2007
      volumes: 2
  ids:
    openiti: 1033MarciKarmi.GhayatMuntaha
  sources:
    - work: idah
      at: 2/142
      for:
        - author
    - work: hadiyya
      at: 2/427
      for:
        - author
    - work: zirikli
      at: مرعي الكرمي
      for:
        - author
  review:
    status: model-labelled

- id: aqawil-al-thiqat
  name:
    ar: أقاويل الثقات في تأويل الأسماء والصفات
    en: Aqawil al-Thiqat
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - أقاويل الثقات
  editions:
    - shamela: 6454
      editor: شعيب الأرنؤوط
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1406
  ids:
    openiti: 1033MarciKarmi.AqawilThiqat
  sources:
    - work: idah
      at: 1/110
      for:
        - name
        - author
    - work: hadiyya
      at: 2/426
      for:
        - name
        - author
    - work: zirikli
      at: مرعي الكرمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-dhawi-al-albab
  name:
    ar: إتحاف ذوي الألباب في قوله تعالى يمحو الله ما يشاء ويثبت
    en: Ithaf Dhawi al-Albab
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 96271
      editor: حازم خنفر
  ids:
    openiti: 1033MarciKarmi.IthafDhawiAlbab
  sources:
    - work: idah
      at: 1/18
      for:
        - author
    - work: hadiyya
      at: 2/426
      for:
        - author
  review:
    status: model-labelled

- id: ikhlas-al-widad
  name:
    ar: إخلاص الوداد في صدق الميعاد
    en: Ikhlas al-Widad
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 16727
      editor: خالد بن العربي مدرك
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 1033MarciKarmi.IkhlasWidad
  sources:
    - work: idah
      at: 1/50
      for:
        - name
        - author
    - work: hadiyya
      at: 2/426
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shahada-al-zakiyya
  name:
    ar: الشهادة الزكية في ثناء الأئمة على ابن تيمية
    en: al-Shahada al-Zakiyya
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 6661
      editor: نجم عبد الرحمن خلف
      publisher: دار الفرقان
      year: 1404
  ids:
    openiti: 1033MarciKarmi.ShahadaZakiyya
  sources:
    - work: openiti
      at: 1033MarciKarmi.ShahadaZakiyya
      for:
        - author
    - work: shamela
      at: "6661"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-mawdua
  name:
    ar: الفوائد الموضوعة في الأحاديث الموضوعة
    en: al-Fawa'id al-Mawdu'a
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 6051
      editor: محمد بن لطفي الصباغ
      publisher: دار الوراق
      place: الرياض
      year: 1419/1998
  ids:
    openiti: 1033MarciKarmi.FawaidMawduca
  sources:
    - work: hadiyya
      at: 2/427
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-maruf-fi-fadl-al-maruf
  name:
    ar: القول المعروف في فضل المعروف
    en: al-Qawl al-Ma'ruf fi Fadl al-Ma'ruf
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 17451
      editor: محمد أبو بكر عبد الله باذيب
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 1033MarciKarmi.QawlMacruf
  sources:
    - work: openiti
      at: 1033MarciKarmi.QawlMacruf
      for:
        - author
    - work: shamela
      at: "17451"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kalimat-al-bayyinat
  name:
    ar: الكلمات البينات في قوله تعالى وبشر الذين آمنوا وعملوا الصالحات
    en: al-Kalimat al-Bayyinat
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 36076
      editor: عبد الحكيم الأنيس
      publisher: المكتب الإسلامي لإحياء التراث
      year: 1425/2004
  ids:
    openiti: 1033MarciKarmi.KalimatBayyinat
  sources:
    - work: idah
      at: 2/378
      for:
        - author
    - work: hadiyya
      at: 2/427
      for:
        - author
  review:
    status: model-labelled

- id: tahqiq-al-rujhan
  name:
    ar: تحقيق الرجحان بصوم يوم الشك من رمضان
    en: Tahqiq al-Rujhan
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 11087
      editor: عبد الكريم بن صنيتان العمري
      publisher: مكتبة ابن تيمية
      place: القاهرة
  ids:
    openiti: 1033MarciKarmi.TahqiqRujhan
  sources:
    - work: idah
      at: 1/265
      for:
        - name
        - author
    - work: hadiyya
      at: 2/426
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-al-kalam-fi-hukm-ard-misr
  name:
    ar: تهذيب الكلام في حكم أرض مصر والعراق والشام
    en: Tahdhib al-Kalam fi Hukm Ard Misr
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1367
      editor: عبد الله بن عبد الرحمن بن مصبح الشهري
  sources:
    - work: idah
      at: 1/342
      for:
        - author
    - work: hadiyya
      at: 2/427
      for:
        - author
  review:
    status: model-labelled

- id: dalil-al-talibin-li-kalam-al-nahwiyyin
  name:
    ar: دليل الطالبين لكلام النحويين
    en: Dalil al-Talibin li-Kalam al-Nahwiyyin
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 254
      publisher: إدارة المخطوطات والمكتبات الإسلامية
      place: الكويت
      year: 1430/2009
      volumes: 1
  ids:
    openiti: 1033MarciKarmi.DalilTalibinLiKalamNahwiyyin
  sources:
    - work: idah
      at: 1/479
      for:
        - name
        - author
    - work: hadiyya
      at: 2/427
      for:
        - name
        - author
    - work: zirikli
      at: مرعي الكرمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-shubha-wa-al-gharar
  name:
    ar: رفع الشبهة والغرر عمن يحتج على فعل المعاصي بالقدر
    en: Raf al-Shubha wa-l-Gharar
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6481
      editor: أسعد محمد المغربي
      publisher: دار حراء
      place: مكة المكرمة
      year: 1410
  ids:
    openiti: 1033MarciKarmi.RafcShubha
  sources:
    - work: idah
      at: 1/474
      for:
        - author
    - work: hadiyya
      at: 2/427
      for:
        - author
  review:
    status: model-labelled

- id: ghidha-al-arwah
  name:
    ar: غذاء الأرواح بالمحادثة والمزاح
    en: Ghidha al-Arwah
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 147065
  ids:
    openiti: 1033MarciKarmi.GhidhaArwah
  sources:
    - work: openiti
      at: 1033MarciKarmi.GhidhaArwah
      for:
        - author
  review:
    status: model-labelled

- id: qalaid-al-marjan
  name:
    ar: قلائد المرجان في بيان الناسخ والمنسوخ في القرآن
    en: Qala'id al-Marjan
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 5517
      editor: سامي عطا حسن
      publisher: دار القرآن الكريم
      place: الكويت
  ids:
    openiti: 1033MarciKarmi.QalaidMarjan
  sources:
    - work: idah
      at: 2/239
      for:
        - author
    - work: hadiyya
      at: 2/427
      for:
        - author
    - work: zirikli
      at: مرعي الكرمي
      for:
        - author
  review:
    status: model-labelled

- id: ma-yafaluhu-al-atibba-wa-al-daun
  name:
    ar: ما يفعله الأطباء والداعون بدفع شر الطاعون
    en: Ma Yaf'aluhu al-Atibba wa-l-Da'un
  genres:
    - medicine
  prominence: 1
  editions:
    - shamela: 17414
  ids:
    openiti: 1033MarciKarmi.MaYafcalhuAtibba
  sources:
    - work: idah
      at: 2/421
      for:
        - author
    - work: hadiyya
      at: 2/427
      for:
        - author
  review:
    status: model-labelled

- id: masbuk-al-dhahab
  name:
    ar: مسبوك الذهب في فضل العرب وشرف العلم على شرف النسب
    en: Masbuk al-Dhahab
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 26541
      editor: نجم عبد الرحمن خلف
      publisher: مكتبة الرشد
      place: الرياض
      year: 1411/1990
  ids:
    openiti: 1033MarciKarmi.MasbukDhahab
  sources:
    - work: idah
      at: 2/477
      for:
        - name
        - author
    - work: hadiyya
      at: 2/427
      for:
        - author
  review:
    status: model-labelled

- id: nuzhat-al-nazirin
  name:
    ar: نزهة الناظرين في تاريخ من ولي مصر من الخلفاء والسلاطين
    en: Nuzhat al-Nazirin fi Tarikh man Waliya Misr min al-Khulafa wa-l-Salatin
    translit: Nuzhat al-nāẓirīn fī tārīkh man waliya Miṣr min al-khulafāʼ wa-al-salāṭīn
  genres:
    - history
  prominence: 2
  ids:
    openiti: 1033MarciKarmi.NuzhatNazirin
  sources:
    - work: hadiyya
      at: 2/427
      for:
        - name
        - author
    - work: zirikli
      at: مرعي الكرمي
      for:
        - name
        - author
    - work: fihrist
      at: work_1004
      for:
        - name
        - author
    - work: openiti
      at: 1033MarciKarmi.NuzhatNazirin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanwir-basair-al-muqallidin
  name:
    ar: تنوير بصائر المقلدين في مناقب الأئمة المجتهدين
    en: Tanwir Basa'ir al-Muqallidin fi Manaqib al-A'imma al-Mujtahidin
    translit: Tanwīr baṣāʼir al-muqallidīn fī manāqib al-aʼimmah al-mujtahidīn
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/427
      for:
        - name
        - author
    - work: idah
      at: 1/333
      for:
        - name
        - author
    - work: zirikli
      at: مرعي الكرمي
      for:
        - name
        - author
    - work: tdv
      at: meri-b-yusuf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bahjat-al-nazirin-wa-ayat-al-mustadillin
  name:
    ar: بهجة الناظرين وآيات المستدلين
    en: Bahjat al-Nazirin wa-Ayat al-Mustadillin
    translit: Bahjat al-nāẓirīn wa-āyāt al-mustadillīn
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/426
      for:
        - author
    - work: idah
      at: 1/203
      for:
        - author
    - work: zirikli
      at: مرعي الكرمي
      for:
        - name
        - author
    - work: tdv
      at: meri-b-yusuf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qalaid-al-iqyan-fi-fadail-al-uthman
  name:
    ar: قلائد العقيان في فضائل آل عثمان
    en: Qala'id al-Iqyan fi Fada'il Al Uthman
    translit: Qalāʼid al-ʻiqyān fī faḍāʼil Āl ʻUthmān
  genres:
    - history
  prominence: 2
  sources:
    - work: idah
      at: 2/238
      for:
        - author
      says:
        name: قلائد العقيان في فضائل سلاطين آل عثمان
    - work: zirikli
      at: مرعي الكرمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muharrik-sawakin-al-gharam
  name:
    ar: محرك سواكن الغرام إلى حج بيت الله الحرام
    en: Muharrik Sawakin al-Gharam ila Hajj Bayt Allah al-Haram
    translit: Muḥarrik sawākin al-gharām ilá ḥajj Bayt Allāh al-Ḥarām
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/427
      for:
        - name
        - author
    - work: idah
      at: 2/443
      for:
        - name
        - author
    - work: zirikli
      at: مرعي الكرمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-dhawi-al-irfan
  name:
    ar: إرشاد ذوي العرفان لما للعمر من الزيادة والنقصان
    en: Irshad Dhawi al-Irfan li-ma li-l-Umr min al-Ziyada wa-l-Nuqsan
    translit: Irshād dhawī al-ʻirfān li-mā lil-ʻumr min al-ziyādah wa-al-nuqṣān
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/426
      for:
        - name
        - author
    - work: idah
      at: 1/60
      for:
        - name
        - author
    - work: tdv
      at: meri-b-yusuf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-al-burhan
  name:
    ar: تحقيق البرهان في إثبات حقيقة الميزان
    en: Tahqiq al-Burhan fi Ithbat Haqiqat al-Mizan
    translit: Taḥqīq al-burhān fī ithbāt ḥaqīqat al-mīzān
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/426
      for:
        - name
        - author
    - work: idah
      at: 1/264
      for:
        - name
        - author
    - work: tdv
      at: meri-b-yusuf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lafz-al-muwatta
  name:
    ar: اللفظ الموطأ في بيان الصلاة الوسطى
    en: al-Lafz al-Muwatta fi Bayan al-Salat al-Wusta
    translit: al-Lafẓ al-muwaṭṭaʼ fī bayān al-ṣalāh al-wusṭá
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/427
      for:
        - name
        - author
    - work: idah
      at: 2/407
      for:
        - name
        - author
    - work: tdv
      at: meri-b-yusuf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-badi-fi-ilm-al-badi
  name:
    ar: القول البديع في علم البديع
    en: al-Qawl al-Badi fi Ilm al-Badi
    translit: al-Qawl al-badīʻ fī ʻilm al-badīʻ
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/427
      for:
        - name
        - author
    - work: idah
      at: 2/247
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-burhan-fi-tafsir-al-quran-li-al-karmi
  name:
    ar: البرهان في تفسير القرآن للكرمي
    en: al-Burhan fi Tafsir al-Qur'an li-l-Karmi
    translit: al-Burhān fī tafsīr al-Qurʼān lil-Karmī
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/426
      for:
        - name
        - author
    - work: idah
      at: 1/179
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tawdih-al-burhan
  name:
    ar: توضيح البرهان في الفرق بين الإسلام والإيمان
    en: Tawdih al-Burhan fi al-Farq bayna al-Islam wa-l-Iman
    translit: Tawḍīḥ al-burhān fī al-farq bayna al-Islām wa-al-īmān
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/427
      for:
        - name
        - author
    - work: idah
      at: 1/338
      for:
        - name
        - author
    - work: kahhala
      at: 12/218
      for:
        - name
        - author
  review:
    status: model-labelled

- id: munyat-al-muhibbin-wa-bughyat-al-ashiqin
  name:
    ar: منية المحبين وبغية العاشقين
    en: Munyat al-Muhibbin wa-Bughyat al-Ashiqin
    translit: Munyat al-muḥibbīn wa-bughyat al-ʻāshiqīn
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/427
      for:
        - name
        - author
    - work: idah
      at: 2/597
      for:
        - name
        - author
    - work: kahhala
      at: 12/218
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ihkam-al-asas
  name:
    ar: إحكام الأساس في أول بيت وضع للناس
    en: Ihkam al-Asas fi Awwal Bayt Wudi'a li-l-Nas
    translit: Iḥkām al-asās fī awwal bayt wuḍiʻa lil-nās
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: zirikli
      at: مرعي الكرمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-al-khilaf-fi-ashab-al-araf
  name:
    ar: تحقيق الخلاف في أصحاب الأعراف
    en: Tahqiq al-Khilaf fi Ashab al-A'raf
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/426
      for:
        - name
        - author
    - work: idah
      at: 1/265
      for:
        - name
        - author
    - work: tdv
      at: meri-b-yusuf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-al-zunun-bi-akhbar-al-taun
  name:
    ar: تحقيق الظنون بأخبار الطاعون
    en: Tahqiq al-Zunun bi-Akhbar al-Ta'un
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/426
      for:
        - name
        - author
    - work: idah
      at: 1/266
      for:
        - name
        - author
    - work: tdv
      at: meri-b-yusuf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: badi-al-insha-wa-l-sifat
  name:
    ar: بديع الإنشاء والصفات في المكاتبات والمراسلات
    en: Badi al-Insha wa-l-Sifat fi al-Mukatabat wa-l-Murasalat
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 12/218
      for:
        - author
    - work: hadiyya
      at: 2/426
      for:
        - author
      says:
        name: بديع الأشياء والصفات في المكاتبات والمراسلات
  review:
    status: model-labelled

- id: al-adilla-al-wafiyya
  name:
    ar: الأدلة الوفية بتصويب قول الفقهاء والصوفية
    en: al-Adilla al-Wafiyya bi-Taswib Qawl al-Fuqaha wa-l-Sufiyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/426
      for:
        - name
        - author
    - work: idah
      at: 1/52
      for:
        - name
        - author
  review:
    status: model-labelled

- id: arwah-al-ashbah-fi-al-kalam-ala-al-arwah
  name:
    ar: أرواح الأشباح في الكلام على الأرواح
    en: Arwah al-Ashbah fi al-Kalam ala al-Arwah
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/426
      for:
        - name
        - author
    - work: idah
      at: 1/64
      for:
        - name
        - author
  review:
    status: model-labelled

- id: azhar-al-falat-fi-ayat-qasr-al-salat
  name:
    ar: أزهار الفلاة في آية قصر الصلاة
    en: Azhar al-Falat fi Ayat Qasr al-Salat
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/426
      for:
        - name
        - author
    - work: idah
      at: 1/66
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqaf-al-arifin-ala-hukm-awqaf-al-salatin
  name:
    ar: إيقاف العارفين على حكم أوقاف السلاطين
    en: Iqaf al-Arifin ala Hukm Awqaf al-Salatin
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/426
      for:
        - author
    - work: idah
      at: 1/159
      for:
        - author
  review:
    status: model-labelled

- id: bushra-dhawi-al-ihsan
  name:
    ar: بشرى ذوي الإحسان لمن يقضي حوائج الإخوان
    en: Bushra Dhawi al-Ihsan li-Man Yaqdi Hawa'ij al-Ikhwan
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/426
      for:
        - name
        - author
    - work: idah
      at: 1/184
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taskin-al-ashwaq-bi-akhbar-al-ushshaq
  name:
    ar: تسكين الأشواق بأخبار العشاق
    en: Taskin al-Ashwaq bi-Akhbar al-Ushshaq
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/426
      for:
        - name
        - author
    - work: idah
      at: 1/286
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tawqif-al-fariqayn-ala-khulud-ahl-al-darayn
  name:
    ar: توقيف الفريقين على خلود أهل الدارين
    en: Tawqif al-Fariqayn ala Khulud Ahl al-Darayn
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/427
      for:
        - author
      says:
        name: توفيق الفريقين على خلود أهل الدارين
    - work: idah
      at: 1/340
      for:
        - author
  review:
    status: model-labelled

- id: raf-al-talbis-amman-tawaqqafa-fima-kafara-bihi-iblis
  name:
    ar: رفع التلبيس عمن توقف فيما كفر به إبليس
    en: Raf al-Talbis amman Tawaqqafa fima Kafara bihi Iblis
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/427
      for:
        - name
        - author
    - work: idah
      at: 1/578
      for:
        - name
        - author
  review:
    status: model-labelled

- id: suluk-al-tariqa
  name:
    ar: سلوك الطريقة في الجمع بين كلام أهل الشريعة والحقيقة
    en: Suluk al-Tariqa fi al-Jam bayna Kalam Ahl al-Shari'a wa-l-Haqiqa
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/427
      for:
        - name
        - author
    - work: idah
      at: 2/25
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sulwan-al-musab-bi-furqat-al-ahbab
  name:
    ar: سلوان المصاب بفرقة الأحباب
    en: Sulwan al-Musab bi-Furqat al-Ahbab
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/427
      for:
        - name
        - author
    - work: idah
      at: 2/24
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shifa-al-sudur-fi-ziyarat-al-mashahid-wa-l-qubur
  name:
    ar: شفاء الصدور في زيارة المشاهد والقبور
    en: Shifa al-Sudur fi Ziyarat al-Mashahid wa-l-Qubur
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/427
      for:
        - name
        - author
    - work: idah
      at: 2/50
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faraid-fawaid-al-fikar
  name:
    ar: فرائد فوائد الفكر في الإمام المهدي المنتظر
    en: Fara'id Fawa'id al-Fikar fi al-Imam al-Mahdi al-Muntazar
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/427
      for:
        - name
        - author
    - work: idah
      at: 2/183
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qurrat-ayn-al-wadud
  name:
    ar: قرة عين الودود بمعرفة المقصور والممدود
    en: Qurrat Ayn al-Wadud bi-Ma'rifat al-Maqsur wa-l-Mamdud
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/427
      for:
        - name
        - author
    - work: idah
      at: 2/225
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kawakib-al-durriyya-fi-manaqib-ibn-taymiyya
  name:
    ar: الكواكب الدرية في مناقب ابن تيمية
    en: al-Kawakib al-Durriyya fi Manaqib Ibn Taymiyya
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/427
      for:
        - author
    - work: idah
      at: 2/391
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masarra-wa-l-bishara
  name:
    ar: المسرة والبشارة في فضل السلطنة والوزارة
    en: al-Masarra wa-l-Bishara fi Fadl al-Saltana wa-l-Wizara
  genres:
    - governance
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/427
      for:
        - name
        - author
    - work: idah
      at: 2/478
      for:
        - name
        - author
  review:
    status: model-labelled
