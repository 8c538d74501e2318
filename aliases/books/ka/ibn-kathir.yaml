- id: tafsir-ibn-kathir
  name:
    ar: تفسير ابن كثير
    en: Tafsir Ibn Kathir
    translit: Tafsīr Ibn Kathīr
  genres:
    - tafsir
  prominence: 5
  aliases:
    full-title:
      - تفسير القرآن العظيم
    english-gloss:
      - Exegesis of the Great Quran
  translations:
    - language: fr
      title: L'Exégèse du Coran
    - language: tr
      title: Hadislerle Kur'an-ı Kerim Tefsiri
    - language: id
      title: Tafsir Ibnu Katsir
    - language: ru
      title: Тафсир Ибн Касира
  editions:
    - shamela: 8473
      editor: سامي السلامة
      publisher: دار طيبة
      place: الرياض
      year: 1420/1999
      volumes: 8
      canonical: true
      reason: The Dar Tayba edition, which is the one usually cited.
    - shamela: 23604
      editor: محمد حسين شمس الدين
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1419/1998
      volumes: 9
    - shamela: 1509
      publisher: مكتبة أولاد الشيخ للتراث
      year: 1421/2000
      volumes: 15
    - shamela: 1503
      editor: حكمت بن بشير بن ياسين
      publisher: دار ابن الجوزي
      year: 1431
      volumes: 7
  ids:
    openiti: 0774IbnKathir.TafsirQuran
  sources:
    - work: kashf
      at: 1/439
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bidaya-wa-al-nihaya
  name:
    ar: البداية والنهاية
    en: al-Bidaya wa-l-Nihaya
    translit: al-Bidāyah wa-al-nihāyah
  genres:
    - history
  prominence: 5
  aliases:
    popular-name:
      - تاريخ ابن كثير
    english-gloss:
      - The Beginning and the End
  translations:
    - language: tr
      title: Büyük İslâm Tarihi
    - language: ur
      title: تاریخ ابن کثیر
  editions:
    - shamela: 4445
      editor: عبد الله بن عبد المحسن التركي
      publisher: دار هجر
      year: 1417-1420
      volumes: 21
      canonical: true
      reason: Al-Turki's critical edition.
    - shamela: 8376
      editor: علي شيري
      publisher: دار إحياء التراث العربي
      place: بيروت
      year: 1408/1988
      volumes: 15
    - shamela: 23708
      publisher: مطبعة السعادة
      year: 1348-1358
      volumes: 14
    - shamela: 30097
      publisher: دار ابن كثير
      place: دمشق
      year: 1434/2013
      volumes: 20
    - shamela: 30098
      publisher: دار ابن كثير
      place: دمشق
      year: 1442/2021
      volumes: 20
  ids:
    openiti: 0774IbnKathir.Bidaya
  sources:
    - work: kashf
      at: 1/280
      for:
        - author
    - work: hadiyya
      at: 1/215
      for:
        - name
        - author
    - work: kahhala
      at: 2/283
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qisas-al-anbiya-ibn-kathir
  name:
    ar: قصص الأنبياء
    en: Qisas al-Anbiya
    translit: Qiṣaṣ al-anbiyāʼ
  genres:
    - history
  prominence: 5
  aliases:
    english-title:
      - Stories of the Prophets
    english-gloss:
      - Tales of the Prophets
  translations:
    - language: fr
      title: Les Histoires des prophètes
    - language: de
      title: Die Geschichten der Propheten
    - language: id
      title: Kisah Para Nabi
    - language: ru
      title: Рассказы о пророках
    - language: tr
      title: Peygamberler Tarihi
  editions:
    - shamela: 932
      editor: مصطفى عبد الواحد
      publisher: مطبعة دار التأليف
      place: القاهرة
      year: 1388/1968
  relations:
    part-of:
      - al-bidaya-wa-al-nihaya
  ids:
    openiti: 0774IbnKathir.QisasAnbiya
  sources:
    - work: openiti
      at: 0774IbnKathir.QisasAnbiya
      for:
        - author
    - work: shamela
      at: "932"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sira-al-nabawiyya-ibn-kathir
  name:
    ar: السيرة النبوية
    en: al-Sira al-Nabawiyya
    translit: al-Sīrah al-Nabawīyah
  genres:
    - sira
  prominence: 3
  aliases:
    popular-name:
      - سيرة ابن كثير
    english-title:
      - The Life of the Prophet Muhammad
    english-gloss:
      - The Prophetic Biography of Ibn Kathir
  editions:
    - shamela: 930
      editor: مصطفى عبد الواحد
      publisher: مطبعة عيسى البابي الحلبي
      place: القاهرة
      year: 1395/1976
      volumes: 4
  relations:
    part-of:
      - al-bidaya-wa-al-nihaya
  sources:
    - work: shamela
      at: "930"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nihaya-fi-al-fitan
  name:
    ar: النهاية في الفتن والملاحم
    en: al-Nihaya fi al-Fitan wa-l-Malahim
    translit: al-Nihāyah fī al-fitan wa-al-malāḥim
  genres:
    - creed
    - history
  prominence: 3
  aliases:
    english-title:
      - Book of the End
    english-gloss:
      - Great Trials and Tribulations
  translations:
    - language: id
      title: Huru-Hara Hari Kiamat
  editions:
    - shamela: 11818
      editor: محمد أحمد عبد العزيز
      publisher: دار الجيل
      place: بيروت
      year: 1408/1988
      volumes: 2
  relations:
    part-of:
      - al-bidaya-wa-al-nihaya
  ids:
    openiti: 0774IbnKathir.NihayaFiFitan
  sources:
    - work: openiti
      at: 0774IbnKathir.NihayaFiFitan
      for:
        - author
    - work: shamela
      at: "11818"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtisar-ulum-al-hadith
  name:
    ar: اختصار علوم الحديث
    en: Ikhtisar Ulum al-Hadith
    translit: Ikhtiṣār ʻUlūm al-ḥadīth
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    popular-name:
      - الباعث الحثيث
      - الباعث الحثيث إلى اختصار علوم الحديث
  editions:
    - shamela: 21571
      editor: أحمد محمد شاكر
      publisher: دار الكتب العلمية
      place: بيروت
  relations:
    abridgement-of:
      - muqaddimat-ibn-al-salah
  sources:
    - work: kashf
      at: 2/1162
      for:
        - author
  review:
    status: model-labelled

- id: al-fusul-fi-sirat-al-rasul
  name:
    ar: الفصول في سيرة الرسول
    en: al-Fusul fi Sirat al-Rasul
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 9241
      editor: محمد العيد الخطراوي ومحيي الدين مستو
      publisher: مؤسسة علوم القرآن
      place: دمشق
      year: 1402-1403
  sources:
    - work: idah
      at: 2/194
      for:
        - name
        - author
    - work: hadiyya
      at: 1/215
      for:
        - name
        - author
    - work: kahhala
      at: 2/283
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-masanid-wa-al-sunan
  name:
    ar: جامع المسانيد والسنن
    en: Jami al-Masanid wa-l-Sunan
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 21809
      editor: عبد الملك بن عبد الله الدهيش
      publisher: دار خضر
      place: بيروت
      year: 1419/1998
      volumes: 10
  ids:
    openiti: 0774IbnKathir.JamicMasanid
  sources:
    - work: hadiyya
      at: 1/215
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-quran-ibn-kathir
  name:
    ar: فضائل القرآن
    en: Fada'il al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 22800
      publisher: مكتبة ابن تيمية
      year: 1416
  ids:
    openiti: 0774IbnKathir.FadailQuran
  sources:
    - work: openiti
      at: 0774IbnKathir.FadailQuran
      for:
        - author
    - work: shamela
      at: "22800"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: musnad-al-faruq
  name:
    ar: مسند الفاروق
    en: Musnad al-Faruq
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 16555
      editor: إمام بن علي بن إمام
      publisher: دار الفلاح
      place: الفيوم
      year: 1430/2009
      volumes: 3
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 26039
      editor: عبد المعطي قلعجي
      publisher: دار الوفاء
      place: المنصورة
      year: 1411/1991
      volumes: 2
  sources:
    - work: shamela
      at: "16555"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-shafiiyyin-ibn-kathir
  name:
    ar: طبقات الشافعيين
    en: Tabaqat al-Shafi'iyyin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 12860
      editor: أحمد عمر هاشم ومحمد زينهم محمد عزب
      publisher: مكتبة الثقافة الدينية
      year: 1413/1993
  sources:
    - work: shamela
      at: "12860"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-faqih
  name:
    ar: إرشاد الفقيه إلى معرفة أدلة التنبيه
    en: Irshad al-Faqih
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 260
      editor: بهجة يوسف حمد أبو الطيب
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1416/1996
      volumes: 2
  relations:
    study-of:
      - al-tanbih-al-shirazi
  sources:
    - work: shamela
      at: "260"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-adab-wa-al-ahkam-al-mutaalliqa-bi-dukhul-al-hammam
  name:
    ar: الآداب والأحكام المتعلقة بدخول الحمام
    en: al-Adab wa-l-Ahkam al-Muta'alliqa bi-Dukhul al-Hammam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 6244
      editor: سامي بن محمد بن جاد الله
      publisher: دار الوطن
      place: الرياض
      year: 1418/1997
  ids:
    openiti: 0774IbnKathir.AdabDukhulHammam
  sources:
    - work: openiti
      at: 0774IbnKathir.AdabDukhulHammam
      for:
        - author
    - work: shamela
      at: "6244"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-takmil-fi-al-jarh-wa-al-tadil
  name:
    ar: التكميل في الجرح والتعديل ومعرفة الثقات والضعفاء والمجاهيل
    en: al-Takmil fi al-Jarh wa-l-Ta'dil
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 96228
      editor: شادي بن محمد بن سالم آل نعمان
      publisher: مركز النعمان للبحوث والدراسات الإسلامية وتحقيق التراث والترجمة
      year: 1432/2011
      volumes: 4
  ids:
    openiti: 0774IbnKathir.Takmil
  sources:
    - work: hadiyya
      at: 1/215
      for:
        - author
  review:
    status: model-labelled

- id: tuhfat-al-talib
  name:
    ar: تحفة الطالب بمعرفة أحاديث مختصر ابن الحاجب
    en: Tuhfat al-Talib
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 9978
      publisher: دار ابن حزم
      year: 1416/1996
  relations:
    study-of:
      - mukhtasar-al-muntaha
  ids:
    openiti: 0774IbnKathir.TuhfatTalib
  sources:
    - work: openiti
      at: 0774IbnKathir.TuhfatTalib
      for:
        - author
    - work: shamela
      at: "9978"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-fi-bay-ummahat-al-awlad
  name:
    ar: جزء في بيع أمهات الأولاد
    en: Juz fi Bay Ummahat al-Awlad
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1174
      editor: عمر بن سليمان الحفيان
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1427/2006
  sources:
    - work: shamela
      at: "1174"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: musnad-abi-bakr-al-siddiq-ibn-kathir
  name:
    ar: مسند أبي بكر الصديق
    en: Musnad Abi Bakr al-Siddiq
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 30016
  review:
    status: model-labelled

- id: mujizat-al-nabi
  name:
    ar: معجزات النبي من البداية والنهاية
    en: Mu'jizat al-Nabi
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 23678
      editor: السيد إبراهيم
      publisher: المكتبة التوفيقية
  relations:
    part-of:
      - al-bidaya-wa-al-nihaya
  ids:
    openiti: 0774IbnKathir.MucjizatNabi
  note: A modern publication of extracts from the author's larger work.
  sources:
    - work: openiti
      at: 0774IbnKathir.MucjizatNabi
      for:
        - author
    - work: shamela
      at: "23678"
      for:
        - author
  review:
    status: model-labelled

- id: al-ijtihad-fi-talab-al-jihad
  name:
    ar: الاجتهاد في طلب الجهاد
    en: al-Ijtihad fi Talab al-Jihad
    translit: al-Ijtihād fī ṭalab al-jihād
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 0774IbnKathir.IjtihadFiTalabJihad
  sources:
    - work: kashf
      at: 1/10
      for:
        - name
        - author
    - work: hadiyya
      at: 1/215
      for:
        - name
        - author
    - work: openiti
      at: 0774IbnKathir.IjtihadFiTalabJihad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kawakib-al-darari-fi-al-tarikh
  name:
    ar: الكواكب الدراري في التاريخ
    en: al-Kawakib al-Darari fi al-Tarikh
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/215
      for:
        - name
        - author
    - work: kashf
      at: 2/1521
      for:
        - name
        - author
  review:
    status: model-labelled
