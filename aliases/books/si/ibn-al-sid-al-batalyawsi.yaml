- id: al-iqtidab
  name:
    ar: الاقتضاب في شرح أدب الكتاب
    en: al-Iqtidab
  genres:
    - literature
    - philology
  prominence: 2
  aliases:
    short-title:
      - الاقتضاب
  editions:
    - shamela: 17681
  relations:
    commentary-on:
      - adab-al-katib
  ids:
    openiti: 0521IbnMuhammadBatalyawsi.Iqtidab
  review:
    status: model-labelled

- id: al-insaf-fi-al-tanbih-ala-al-asbab
  name:
    ar: الإنصاف في التنبيه على الأسباب التي أوجبت الاختلاف بين المسلمين
    en: al-Insaf fi al-Tanbih ala al-Asbab
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    full-title:
      - الإنصاف في التنبيه على المعاني والأسباب التي أوجبت الاختلاف
  editions:
    - shamela: 6350
      editor: محمد رضوان الداية
      publisher: دار الفكر
  ids:
    openiti: 0521IbnMuhammadBatalyawsi.InsafFiTanbih
  review:
    status: model-labelled

- id: al-hadaiq-fi-al-matalib-al-aliya
  name:
    ar: الحدائق في المطالب العالية الفلسفية العويصة
    en: al-Hada'iq fi al-Matalib al-Aliya
  genres:
    - philosophy
  prominence: 2
  editions:
    - shamela: 6461
      editor: محمد رضوان الداية
      publisher: دار الفكر
  ids:
    openiti: 0521IbnMuhammadBatalyawsi.Hadaiq
  review:
    status: model-labelled

- id: al-hulal-fi-sharh-abyat-al-jumal
  name:
    ar: الحلل في شرح أبيات الجمل
    en: al-Hulal fi Sharh Abyat al-Jumal
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 634
  relations:
    commentary-on:
      - al-jumal-al-zajjaji
  ids:
    openiti: 0521IbnMuhammadBatalyawsi.HulalFiSharh
  review:
    status: model-labelled

- id: rasail-fi-al-lugha
  name:
    ar: رسائل في اللغة
    en: Rasa'il fi al-Lugha
  genres:
    - philology
  prominence: 1
  aliases:
    popular-name:
      - رسائل ابن السيد البطليوسي
  editions:
    - shamela: 18275
  ids:
    openiti: 0521IbnMuhammadBatalyawsi.RasailFiLugha
  review:
    status: model-labelled

- id: mushkilat-muwatta-malik-ibn-anas
  name:
    ar: مشكلات موطأ مالك بن أنس
    en: Mushkilat Muwatta Malik ibn Anas
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 6037
      editor: طه بن علي بو سريح التونسي
      publisher: دار ابن حزم
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 0521IbnMuhammadBatalyawsi.MushkilatMuwatta
  review:
    status: model-labelled
