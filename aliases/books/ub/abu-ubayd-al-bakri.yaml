- id: mujam-ma-istajam
  name:
    ar: معجم ما استعجم
    en: Mu'jam ma Ista'jam
    translit: Muʻjam mā istaʻjam
  genres:
    - geography
  prominence: 3
  aliases:
    full-title:
      - معجم ما استعجم من أسماء البلاد والمواضع
  editions:
    - shamela: 11802
  ids:
    openiti: 0487AbuCubaydBakri.MucjamMaIstacjama
  review:
    status: model-labelled

- id: al-masalik-wa-al-mamalik-al-bakri
  name:
    ar: المسالك والممالك
    en: al-Masalik wa al-Mamalik
    translit: al-Masālik wa-al-mamālik
  genres:
    - geography
  prominence: 3
  aliases:
    english-gloss:
      - The Book of Roads and Kingdoms
      - The Book of Highways and Kingdoms
  translations:
    - language: fr
      title: Description de l'Afrique septentrionale
  editions:
    - shamela: 23849
      publisher: دار الغرب الإسلامي
  ids:
    openiti: 0487AbuCubaydBakri.MasalikWaMamalik
  review:
    status: model-labelled

- id: al-tanbih-ala-awham-abi-ali-fi-amalihi
  name:
    ar: التنبيه على أوهام أبي علي في أماليه
    en: al-Tanbih ala Awham Abi Ali fi Amalihi
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 6752
  relations:
    study-of:
      - amali-al-qali
  ids:
    openiti: 0487AbuCubaydBakri.TanbihCalaAwham
  review:
    status: model-labelled

- id: al-laali-fi-sharh-amali-al-qali
  name:
    ar: اللآلي في شرح أمالي القالي
    en: al-La'ali fi Sharh Amali al-Qali
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - سمط اللآلي
  editions:
    - shamela: 1586
  relations:
    commentary-on:
      - amali-al-qali
  ids:
    openiti: 0487AbuCubaydBakri.SimtLaaliFiSharhAmali
  review:
    status: model-labelled

- id: fasl-al-maqal-fi-sharh-kitab-al-amthal
  name:
    ar: فصل المقال في شرح كتاب الأمثال
    en: Fasl al-Maqal fi Sharh Kitab al-Amthal
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 1025
      editor: إحسان عباس
      publisher: مؤسسة الرسالة
  relations:
    commentary-on:
      - al-amthal-abu-ubayd
  ids:
    openiti: 0487AbuCubaydBakri.FaslMaqal
  review:
    status: model-labelled
