- id: al-hawashi-ala-durrat-al-ghawwas
  name:
    ar: الحواشي على درة الغواص
    en: al-Hawashi ala Durrat al-Ghawwas
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 29601
      editor: عبد الحفيظ فرغلي علي قرني
      publisher: دار الجيل
      place: بيروت
      year: 1417/1996
      volumes: 1
  relations:
    gloss-on:
      - durrat-al-ghawwas
  ids:
    openiti: 0582IbnBarri.HawashiCalaDurratGhawass
  sources:
    - work: kahhala
      at: 6/37
      for:
        - author
  review:
    status: model-labelled

- id: ghalat-al-fuqaha
  name:
    ar: غلط الفقهاء
    en: Ghalat al-Fuqaha
  genres:
    - dictionaries
  prominence: 1
  aliases:
    full-title:
      - غلط الضعفاء من الفقهاء
  editions:
    - shamela: 6922
      editor: حاتم صالح الضامن
      publisher: عالم الكتب
      place: بيروت
      year: 1407/1987
  ids:
    openiti: 0582IbnBarri.GhalatDucafaMinFuqaha
  sources:
    - work: kahhala
      at: 6/37
      for:
        - author
  review:
    status: model-labelled

- id: fi-al-tarib-wa-al-muarrab
  name:
    ar: في التعريب والمعرب
    en: Fi al-Ta'rib wa-l-Mu'arrab
  genres:
    - dictionaries
  prominence: 1
  aliases:
    popular-name:
      - حاشية ابن بري على المعرب
  editions:
    - shamela: 7060
      editor: إبراهيم السامرائي
      publisher: مؤسسة الرسالة
      place: بيروت
  relations:
    gloss-on:
      - al-muarrab
  ids:
    openiti: 0582IbnBarri.FiTacrib
  sources:
    - work: kahhala
      at: 6/37
      for:
        - author
  review:
    status: model-labelled

- id: masail-manthura-fi-al-tafsir-wa-al-arabiyya-wa-al-maani
  name:
    ar: مسائل منثورة في التفسير والعربية والمعاني
    en: Masa'il Manthura fi al-Tafsir wa-l-Arabiyya wa-l-Ma'ani
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 95580
      editor: حاتم صالح الضامن
      publisher: مجلة المجمع العلمي العراقي
      year: 1410/1990
  ids:
    openiti: 0582IbnBarri.MasailManthuraFiTafsir
  sources:
    - work: openiti
      at: 0582IbnBarri.MasailManthuraFiTafsir
      for:
        - author
    - work: shamela
      at: "95580"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tanbih-wa-al-idah-amma-waqaa
  name:
    ar: التنبيه والإيضاح عما وقع في الصحاح
    en: al-Tanbih wa-l-Idah amma Waqa'a fi al-Sihah
    translit: al-Tanbīh wa-al-īḍāḥ ʻammā waqaʻa fī al-Ṣiḥāḥ
  genres:
    - dictionaries
  prominence: 1
  relations:
    gloss-on:
      - al-sihah
  ids:
    openiti: 0582IbnBarri.Tanbih
  sources:
    - work: openiti
      at: 0582IbnBarri.Tanbih
      for:
        - name
        - author
  review:
    status: model-labelled
