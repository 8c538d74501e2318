- id: durus-al-lugha-al-arabiyya
  name:
    ar: دروس اللغة العربية لغير الناطقين بها
    en: Durus al-Lugha al-Arabiyya
    translit: Durūs al-lughah al-ʻArabīyah li-ghayr al-nāṭiqīn bihā
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - دروس اللغة العربية
    popular-name:
      - Madinah Arabic Books
    english-title:
      - Arabic Course for English-Speaking Students
      - Madinah Arabic Reader
  translations:
    - language: fr
      title: Tome de Médine
    - language: ru
      title: Мединский курс
  review:
    status: model-labelled

- id: mujam-al-dakhil-fi-al-lugha-al-arabiyya-al-haditha
  name:
    ar: معجم الدخيل في اللغة العربية الحديثة ولهجاتها
    en: Mu'jam al-Dakhil fi al-Lugha al-Arabiyya al-Haditha
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 148181
  review:
    status: model-labelled

- id: mujam-al-masail-al-nahwiyya-wa-al-sarfiyya
  name:
    ar: معجم المسائل النحوية والصرفية الواردة في القرآن الكريم
    en: Mu'jam al-Masa'il al-Nahwiyya wa-l-Sarfiyya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 11928
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled

- id: mujam-al-mustalahat-al-quraniyya
  name:
    ar: معجم المصطلحات القرآنية
    en: Mu'jam al-Mustalahat al-Qur'aniyya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 2915
  review:
    status: model-labelled
