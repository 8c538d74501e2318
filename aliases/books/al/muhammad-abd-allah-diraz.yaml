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
      publisher: القلم
      canonical: true
      reason: The long-standing Dar al-Qalam printing.
    - shamela: 1470
      editor: عمرو الشرقاوي
  review:
    status: model-labelled

- id: dustur-al-akhlaq-fi-al-quran
  name:
    ar: دستور الأخلاق في القرآن
    en: Dustur al-Akhlaq fi al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    english-title:
      - The Moral World of the Qur'an
  editions:
    - shamela: 8665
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
  review:
    status: model-labelled
