- id: zahrat-al-tafasir
  name:
    ar: زهرة التفاسير
    en: Zahrat al-Tafasir
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - تفسير أبي زهرة
  editions:
    - shamela: 37071
      publisher: دار الفكر العربي
      volumes: 10
  review:
    status: model-labelled

- id: tarikh-al-madhahib-al-islamiyya
  name:
    ar: تاريخ المذاهب الإسلامية
    en: Tarikh al-Madhahib al-Islamiyya
    translit: Tārīkh al-madhāhib al-Islāmīyah
  genres:
    - sects
  prominence: 3
  translations:
    - language: tr
      title: Mezhepler Tarihi
    - language: id
      title: Aliran Politik dan Aqidah dalam Islam
  review:
    status: model-labelled

- id: al-mujiza-al-kubra-al-quran
  name:
    ar: المعجزة الكبرى القرآن
    en: al-Mu'jiza al-Kubra al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 23137
      publisher: دار الفكر العربي
  review:
    status: model-labelled

- id: khatam-al-nabiyyin
  name:
    ar: خاتم النبيين
    en: Khatam al-Nabiyyin
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 9800
      publisher: دار الفكر العربي
      place: القاهرة
      year: 1425
      volumes: 3
  ids:
    openiti: 1394MuhammadAbuZahra.KhatimNabiyyin
  review:
    status: model-labelled

- id: shariat-al-quran-min-dalail-ijazihi
  name:
    ar: شريعة القرآن من دلائل إعجازه
    en: Shari'at al-Qur'an min Dala'il I'jazihi
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 9110
      publisher: دار العروبة
      place: القاهرة
      year: 1381/1961
  review:
    status: model-labelled

- id: muhadarat-fi-al-nasraniyya
  name:
    ar: محاضرات في النصرانية
    en: Muhadarat fi al-Nasraniyya
  genres:
    - sects
  prominence: 2
  editions:
    - shamela: 2280
      publisher: دار الفكر العربي
      place: القاهرة
  review:
    status: model-labelled
