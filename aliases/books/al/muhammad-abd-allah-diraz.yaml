- id: al-naba-al-azim
  name:
    ar: النبأ العظيم
    en: al-Naba al-Azim
    translit: al-Nabaʼ al-ʻaẓīm
  genres:
    - quranic-sciences
  prominence: 3
  aliases:
    english-title:
      - "The Qur'an: An Eternal Challenge"
  translations:
    - language: tr
      title: En Mühim Mesaj Kur'an
  editions:
    - shamela: 18795
      editor: أحمد مصطفى فضلية
      publisher: دار القلم
      year: 1426/2005
      canonical: true
      reason: The long-standing Dar al-Qalam printing.
    - shamela: 1470
      editor: عمرو الشرقاوي
      publisher: عالم الأدب
      year: 1444/2022
  review:
    status: model-labelled

- id: dustur-al-akhlaq-fi-al-quran
  name:
    ar: دستور الأخلاق في القرآن
    en: Dustur al-Akhlaq fi al-Qur'an
  language: fr
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    english-title:
      - The Moral World of the Qur'an
  editions:
    - shamela: 8665
      publisher: مؤسسة الرسالة
      year: 1418/1998
  review:
    status: model-labelled

- id: madkhal-ila-al-quran-al-karim
  name:
    ar: مدخل إلى القرآن الكريم
    en: Madkhal ila al-Quran al-Karim
  language: fr
  genres:
    - quranic-sciences
  prominence: 2
  translations:
    - language: fr
      title: Initiation au Koran
  editions:
    - shamela: 726
      editor: السيد محمد بدوي
      publisher: دار القلم
      place: الكويت
      year: 1424/2003
  review:
    status: model-labelled

- id: al-din-li-muhammad-abd-allah-diraz
  name:
    ar: الدين لمحمد عبد الله دراز
    en: al-Din li-Muhammad Abd Allah Diraz
    translit: al-Dīn li-Muḥammad ʻAbd Allāh Dirāz
  genres:
    - sects
  prominence: 2
  ids:
    openiti: 1377MuhammadCabdAllahDarraz.Din
  sources:
    - work: openiti
      at: 1377MuhammadCabdAllahDarraz.Din
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kalimat-fi-mabadi-ilm-al-akhlaq
  name:
    ar: كلمات في مبادئ علم الأخلاق
    en: Kalimat fi Mabadi Ilm al-Akhlaq
    translit: Kalimāt fī mabādiʼ ʻilm al-akhlāq
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 1377MuhammadCabdAllahDarraz.KalimatFiMabadiCilmAkhlaq
  sources:
    - work: openiti
      at: 1377MuhammadCabdAllahDarraz.KalimatFiMabadiCilmAkhlaq
      for:
        - name
        - author
  review:
    status: model-labelled
