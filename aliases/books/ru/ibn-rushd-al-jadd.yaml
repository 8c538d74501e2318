- id: al-bayan-wa-al-tahsil
  name:
    ar: البيان والتحصيل
    en: al-Bayan wa-l-Tahsil
    translit: al-Bayān wa-al-taḥṣīl
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    full-title:
      - البيان والتحصيل والشرح والتوجيه والتعليل لمسائل المستخرجة
  editions:
    - shamela: 21751
      editor: محمد حجي وآخرون
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1408/1988
      volumes: 20
  relations:
    commentary-on:
      - al-utbiyya
  ids:
    openiti: 0520IbnRushdJadd.BayanWaTahsil
  sources:
    - work: hadiyya
      at: 2/85
      for:
        - name
        - author
    - work: kahhala
      at: 8/228
      for:
        - name
        - author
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
      editor: محمد حجي
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1408/1988
      volumes: 3
  relations:
    study-of:
      - al-mudawwana
  ids:
    openiti: 0520IbnRushdJadd.Muqaddimat
  sources:
    - work: hadiyya
      at: 2/85
      for:
        - name
        - author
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
      editor: محمد الحبيب التجكاني
      publisher: دار الجيل
      place: بيروت
      year: 1414/1993
      volumes: 2
  ids:
    openiti: 0520IbnRushdJadd.Masail
  sources:
    - work: openiti
      at: 0520IbnRushdJadd.Masail
      for:
        - author
    - work: shamela
      at: "14310"
      for:
        - name
        - author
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
      place: بيروت
      year: 1413
  ids:
    openiti: 0520IbnRushdJadd.RaddCalaManDhahaba
  sources:
    - work: openiti
      at: 0520IbnRushdJadd.RaddCalaManDhahaba
      for:
        - author
    - work: shamela
      at: "6542"
      for:
        - name
        - author
  review:
    status: model-labelled
