- id: al-bayan-wa-al-tahsil
  name:
    ar: البيان والتحصيل
    en: al-Bayan wa al-Tahsil
    translit: al-Bayān wa-al-taḥṣīl
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    full-title:
      - البيان والتحصيل والشرح والتوجيه والتعليل لمسائل المستخرجة
  editions:
    - shamela: 21751
      publisher: دار الغرب الإسلامي
  relations:
    commentary-on:
      - al-utbiyya
  ids:
    openiti: 0520IbnRushdJadd.BayanWaTahsil
  review:
    status: model-labelled

- id: al-muqaddimat-al-mumahhidat
  name:
    ar: المقدمات الممهدات
    en: al-Muqaddimat al-Mumahhidat
    translit: al-Muqaddimāt al-mumahhidāt
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    popular-name:
      - مقدمات ابن رشد
  editions:
    - shamela: 21735
      publisher: دار الغرب الإسلامي
  relations:
    study-of:
      - al-mudawwana
  ids:
    openiti: 0520IbnRushdJadd.Muqaddimat
  review:
    status: model-labelled

- id: masail-ibn-rushd
  name:
    ar: مسائل أبي الوليد ابن رشد
    en: Masa'il Abi al-Walid Ibn Rushd
  genres:
    - fatwas
    - maliki-fiqh
  prominence: 2
  aliases:
    popular-name:
      - فتاوى ابن رشد
  editions:
    - shamela: 14310
  ids:
    openiti: 0520IbnRushdJadd.Masail
  review:
    status: model-labelled

- id: al-radd-ala-man-dhahaba-ila-tashih-ilm-al-ghayb
  name:
    ar: الرد على من ذهب إلى تصحيح علم الغيب من جهة الخط
    en: al-Radd ala Man Dhahaba ila Tashih Ilm al-Ghayb
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6542
      editor: مشهور حسن سلمان
      publisher: دار ابن حزم
  ids:
    openiti: 0520IbnRushdJadd.RaddCalaManDhahaba
  review:
    status: model-labelled
