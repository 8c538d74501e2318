- id: al-hujja-li-al-qurra-al-saba
  name:
    ar: الحجة للقراء السبعة
    en: al-Hujja li-l-Qurra al-Sab'a
    translit: al-Ḥujjah lil-qurrāʼ al-sabʻah
  genres:
    - recitation
    - grammar
  prominence: 3
  aliases:
    short-title:
      - الحجة
  editions:
    - shamela: 35101
      publisher: دار المأمون للتراث
  relations:
    commentary-on:
      - al-saba-fi-al-qiraat
  ids:
    openiti: 0377IbnAhmadFarisi.HujjaLiQurraSabca
  review:
    status: model-labelled

- id: al-idah-al-adudi
  name:
    ar: الإيضاح العضدي
    en: al-Idah al-Adudi
    translit: al-Īḍāḥ al-ʻAḍudī
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - الإيضاح
  editions:
    - shamela: 20961
  ids:
    openiti: 0377IbnAhmadFarisi.IdahCadudi
  review:
    status: model-labelled

- id: al-takmila-al-farisi
  name:
    ar: التكملة
    en: al-Takmila
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 1165
  relations:
    continuation-of:
      - al-idah-al-adudi
  ids:
    openiti: 0377IbnAhmadFarisi.Takmila
  review:
    status: model-labelled

- id: al-taliqa-ala-kitab-sibawayh
  name:
    ar: التعليقة على كتاب سيبويه
    en: al-Ta'liqa ala Kitab Sibawayh
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 13245
  relations:
    commentary-on:
      - kitab-sibawayh
  ids:
    openiti: 0377IbnAhmadFarisi.TacliqaCalaKitabSibawayhi
  review:
    status: model-labelled

- id: al-masail-al-basriyyat
  name:
    ar: المسائل البصريات
    en: al-Masa'il al-Basriyyat
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - البصريات
  editions:
    - shamela: 16775
  ids:
    openiti: 0377IbnAhmadFarisi.MasailBasriyyat
  review:
    status: model-labelled

- id: al-masail-al-halabiyyat
  name:
    ar: المسائل الحلبيات
    en: al-Masa'il al-Halabiyyat
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - الحلبيات
  editions:
    - shamela: 18265
  ids:
    openiti: 0377IbnAhmadFarisi.MasailHalabiyyat
  review:
    status: model-labelled

- id: al-masail-al-askariyyat
  name:
    ar: المسائل العسكريات في النحو العربي
    en: al-Masa'il al-Askariyyat
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - العسكريات
  editions:
    - shamela: 18267
  ids:
    openiti: 0377IbnAhmadFarisi.MasailCaskariyyat
  review:
    status: model-labelled

- id: kitab-al-shir-abu-ali-al-farisi
  name:
    ar: كتاب الشعر
    en: Kitab al-Shi'r
  genres:
    - grammar
    - literature
  prominence: 2
  aliases:
    popular-name:
      - شرح الأبيات المشكلة الإعراب
      - إيضاح الشعر
  editions:
    - shamela: 37492
      editor: محمود محمد الطناحي
      publisher: مكتبة الخانجي
  ids:
    openiti: 0377IbnAhmadFarisi.SharhAbyat
  review:
    status: model-labelled
