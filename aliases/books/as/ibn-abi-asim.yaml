- id: al-sunna-ibn-abi-asim
  name:
    ar: السنة
    en: al-Sunna
    translit: al-Sunnah
  genres:
    - creed
    - hadith-collections
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 12051
      editor: محمد ناصر الدين الألباني
      canonical: true
      reason: Includes al-Albani's notes, Zilal al-Janna, with which it is usually cited.
    - shamela: 5930
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
  ids:
    openiti: 0287IbnAbiCasim.Sunna
  review:
    status: model-labelled

- id: al-ahad-wa-al-mathani
  name:
    ar: الآحاد والمثاني
    en: al-Ahad wa al-Mathani
  genres:
    - hadith-collections
    - biography
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 9196
      editor: باسم فيصل أحمد الجوابرة
      publisher: دار الراية
  ids:
    openiti: 0287IbnAbiCasim.AhadWaMathani
  review:
    status: model-labelled

- id: al-zuhd-ibn-abi-asim
  name:
    ar: الزهد
    en: al-Zuhd
  genres:
    - piety
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13026
      editor: عبد العلي عبد الحميد حامد
      publisher: دار الريان للتراث
  ids:
    openiti: 0287IbnAbiCasim.Zuhd
  review:
    status: model-labelled

- id: al-awail-ibn-abi-asim
  name:
    ar: الأوائل
    en: al-Awa'il
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13001
  ids:
    openiti: 0287IbnAbiCasim.Awail
  review:
    status: model-labelled

- id: al-jihad-ibn-abi-asim
  name:
    ar: الجهاد
    en: al-Jihad
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13013
      editor: مساعد بن سليمان الراشد الحميد
      publisher: مكتبة العلوم والحكم
  review:
    status: model-labelled

- id: al-diyat-ibn-abi-asim
  name:
    ar: الديات
    en: al-Diyat
  genres:
    - hadith-collections
    - fiqh-topics
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13018
  review:
    status: model-labelled

- id: al-salat-ala-al-nabi
  name:
    ar: الصلاة على النبي
    en: al-Salat ala al-Nabi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26823
  ids:
    openiti: 0287IbnAbiCasim.Salat
  review:
    status: model-labelled

- id: al-mudhakkir-wa-al-tadhkir
  name:
    ar: المذكر والتذكير
    en: al-Mudhakkir wa-l-Tadhkir
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13062
  ids:
    openiti: 0287IbnAbiCasim.Mudhakkir
  review:
    status: model-labelled
