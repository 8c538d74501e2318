- id: akhta-wa-awham-fi-adkham-mashru
  name:
    ar: أخطاء وأوهام في أضخم مشروع تعسفي لهدم السنة
    en: Akhta wa-Awham fi Adkham Mashru
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 1408
      publisher: مكتبة وهبة
      year: 1419/1999
  review:
    status: model-labelled

- id: al-shubuhat-al-thalathun
  name:
    ar: الشبهات الثلاثون المثارة لإنكار السنة النبوية عرض وتفنيد ونقض
    en: al-Shubuhat al-Thalathun
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 1409
      publisher: مكتبة وهبة
      year: 1420/1999
  review:
    status: model-labelled

- id: al-majaz-inda-al-imam-ibn-taymiyya
  name:
    ar: المجاز عند الإمام ابن تيمية وتلاميذه بين الإنكار والإقرار
    en: al-Majaz inda al-Imam Ibn Taymiyya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 1410
      publisher: مكتبة وهبة
      year: 1416/1995
  review:
    status: model-labelled

- id: khasais-al-tabir-al-qurani
  name:
    ar: خصائص التعبير القرآني وسماته البلاغية
    en: Khasa'is al-Ta'bir al-Qur'ani
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 21785
      publisher: مكتبة وهبة
      year: 1413/1992
      volumes: 2
  review:
    status: model-labelled

- id: samahat-al-islam-fi-al-dawa-ila-allah
  name:
    ar: سماحة الإسلام في الدعوة إلى الله
    en: Samahat al-Islam fi al-Da'wa ila Allah
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1411
      publisher: مكتبة وهبة
      year: 1414/1993
  review:
    status: model-labelled

- id: uqubat-al-irtidad-an-al-din
  name:
    ar: عقوبة الارتداد عن الدين بين الأدلة الشرعية وشبهات المنكرين
    en: Uqubat al-Irtidad an al-Din
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1412
      publisher: مكتبة وهبة
      year: 1414/1993
  review:
    status: model-labelled
