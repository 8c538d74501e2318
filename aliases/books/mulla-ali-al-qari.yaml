- id: mirqat-al-mafatih
  name:
    ar: مرقاة المفاتيح شرح مشكاة المصابيح
    en: Mirqat al-Mafatih
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    short-title:
      - مرقاة المفاتيح
      - المرقاة
    popular-name:
      - مرقاة شرح مشكاة
  editions:
    - shamela: 8176
  relations:
    commentary-on:
      - mishkat-al-masabih
  review:
    status: model-labelled

- id: jam-al-wasail
  name:
    ar: جمع الوسائل في شرح الشمائل
    en: Jam al-Wasa'il
  genres:
    - sira
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - جمع الوسائل
  editions:
    - shamela: 2569
  relations:
    commentary-on:
      - al-shamail-al-muhammadiyya
  review:
    status: model-labelled

- id: sharh-al-shifa-al-qari
  name:
    ar: شرح الشفا
    en: Sharh al-Shifa
  genres:
    - sira
  prominence: 3
  editions:
    - shamela: 9918
  relations:
    commentary-on:
      - al-shifa-qadi-iyad
  review:
    status: model-labelled

- id: al-asrar-al-marfua
  name:
    ar: الأسرار المرفوعة في الأخبار الموضوعة
    en: al-Asrar al-Marfu'a
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - الأسرار المرفوعة
    popular-name:
      - الموضوعات الكبرى
  editions:
    - shamela: 6056
  review:
    status: model-labelled

- id: al-masnu-al-qari
  name:
    ar: المصنوع في معرفة الحديث الموضوع
    en: al-Masnu fi Ma'rifat al-Hadith al-Mawdu
  genres:
    - takhrij
  prominence: 2
  aliases:
    popular-name:
      - الموضوعات الصغرى
  editions:
    - shamela: 6064
  review:
    status: model-labelled

- id: sharh-sharh-nukhbat-al-fikar-al-qari
  name:
    ar: شرح شرح نخبة الفكر
    en: Sharh Sharh Nukhbat al-Fikar
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    popular-name:
      - شرح نخبة الفكر للقاري
  editions:
    - shamela: 5989
  relations:
    commentary-on:
      - nuzhat-al-nazar
  review:
    status: model-labelled

- id: fath-bab-al-inaya
  name:
    ar: فتح باب العناية بشرح النقاية
    en: Fath Bab al-Inaya
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - فتح باب العناية
  editions:
    - shamela: 1141
  relations:
    commentary-on:
      - al-nuqaya-sadr-al-sharia
  review:
    status: model-labelled

- id: minah-al-rawd-al-azhar
  name:
    ar: منح الروض الأزهر في شرح الفقه الأكبر
    en: Minah al-Rawd al-Azhar
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - منح الروض الأزهر
    popular-name:
      - شرح الفقه الأكبر
  relations:
    commentary-on:
      - al-fiqh-al-akbar
  review:
    status: model-labelled

- id: al-hizb-al-azam
  name:
    ar: الحزب الأعظم والورد الأفخم
    en: al-Hizb al-A'zam
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - الحزب الأعظم
  review:
    status: model-labelled
