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
      publisher: طيبة
      canonical: true
      reason: The Dar Tayba edition, which is the one usually cited.
    - shamela: 23604
      publisher: العلمية
    - shamela: 1509
      publisher: أولاد الشيخ
    - shamela: 1503
      publisher: ابن الجوزي
  ids:
    openiti: 0774IbnKathir.TafsirQuran
  review:
    status: model-labelled

- id: al-bidaya-wa-al-nihaya
  name:
    ar: البداية والنهاية
    en: al-Bidaya wa al-Nihaya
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
      editor: التركي
      publisher: هجر
      canonical: true
      reason: Al-Turki's critical edition.
    - shamela: 8376
      editor: شيري
    - shamela: 23708
      publisher: السعادة
    - shamela: 30097
      publisher: دار ابن كثير
    - shamela: 30098
      publisher: دار ابن كثير
  ids:
    openiti: 0774IbnKathir.Bidaya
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
  relations:
    part-of:
      - al-bidaya-wa-al-nihaya
  ids:
    openiti: 0774IbnKathir.QisasAnbiya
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
      editor: عبد الواحد
  relations:
    part-of:
      - al-bidaya-wa-al-nihaya
  review:
    status: model-labelled

- id: al-nihaya-fi-al-fitan
  name:
    ar: النهاية في الفتن والملاحم
    en: al-Nihaya fi al-Fitan wa al-Malahim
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
  relations:
    part-of:
      - al-bidaya-wa-al-nihaya
  ids:
    openiti: 0774IbnKathir.NihayaFiFitan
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
  relations:
    abridgement-of:
      - muqaddimat-ibn-al-salah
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
  review:
    status: model-labelled

- id: jami-al-masanid-wa-al-sunan
  name:
    ar: جامع المسانيد والسنن
    en: Jami al-Masanid wa al-Sunan
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 21809
      editor: عبد الملك بن عبد الله الدهيش
      publisher: دار خضر
  ids:
    openiti: 0774IbnKathir.JamicMasanid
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
  ids:
    openiti: 0774IbnKathir.FadailQuran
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
      editor: إمام
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 26039
      editor: قلعجي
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
      publisher: مكتبة الثقافة الدينية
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
  relations:
    study-of:
      - al-tanbih-al-shirazi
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
  ids:
    openiti: 0774IbnKathir.AdabDukhulHammam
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
  ids:
    openiti: 0774IbnKathir.Takmil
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
  relations:
    study-of:
      - mukhtasar-al-muntaha
  ids:
    openiti: 0774IbnKathir.TuhfatTalib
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
  relations:
    selection-from:
      - al-bidaya-wa-al-nihaya
  ids:
    openiti: 0774IbnKathir.MucjizatNabi
  review:
    status: model-labelled
