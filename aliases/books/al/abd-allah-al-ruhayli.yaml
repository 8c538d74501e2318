- id: azwaj-bi-al-kadhib
  name:
    ar: أزواج بالكذب
    en: Azwaj bi-l-Kadhib
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 7500
      publisher: دار الأندلس الخضراء
      year: 1420/1999
  review:
    status: model-labelled

- id: uslub-khutbat-al-jumua
  name:
    ar: أسلوب خطبة الجمعة
    en: Uslub Khutbat al-Jumu'a
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 31064
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1419
  review:
    status: model-labelled

- id: al-akhlaq-al-fadila
  name:
    ar: الأخلاق الفاضلة قواعد ومنطلقات لاكتسابها
    en: al-Akhlaq al-Fadila
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 7527
      publisher: مطبعة سفير
  review:
    status: model-labelled

- id: al-imam-abu-al-hasan-al-daraqutni-wa-atharuhu-al-ilmiyya
  name:
    ar: الإمام أبو الحسن الدارقطني وآثاره العلمية
    en: al-Imam Abu al-Hasan al-Daraqutni wa-Atharuhu al-Ilmiyya
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 7548
      publisher: دار الأندلس الخضراء
  review:
    status: model-labelled

- id: hiwar-hawla-manhaj-al-muhaddithin
  name:
    ar: حوار حول منهج المحدثين في نقد الروايات سندا ومتنا
    en: Hiwar hawla Manhaj al-Muhaddithin
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 11168
      publisher: دار المسلم
      year: 1414/1994
  review:
    status: model-labelled

- id: dawa-ila-al-sunna-fi-tatbiq-al-sunna
  name:
    ar: دعوة إلى السنة في تطبيق السنة منهجا وأسلوبا
    en: Da'wa ila al-Sunna fi Tatbiq al-Sunna
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11195
  review:
    status: model-labelled

- id: tariquka-ila-al-ikhlas
  name:
    ar: طريقك إلى الإخلاص والفقه في الدين
    en: Tariquka ila al-Ikhlas
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 11247
      publisher: دار الأندلس الخضراء
      year: 1421/2001
  review:
    status: model-labelled

- id: kalimat-fi-munasabat
  name:
    ar: كلمات في مناسبات
    en: Kalimat fi Munasabat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 11356
      year: 1421/2000
  review:
    status: model-labelled
