- id: sharh-nahj-al-balagha
  name:
    ar: شرح نهج البلاغة
    en: Sharh Nahj al-Balagha
    translit: Sharḥ Nahj al-balāghah
  genres:
    - literature
    - history
  prominence: 4
  aliases:
    english-gloss:
      - Commentary on the Peak of Eloquence
  editions:
    - editor: محمد أبو الفضل إبراهيم
      publisher: دار إحياء الكتب العربية
      place: القاهرة
      volumes: 20
  relations:
    commentary-on:
      - nahj-al-balagha
  ids:
    openiti: 0656IbnAbiHadid.SharhNahjBalagha
  sources:
    - work: hadiyya
      at: 1/507
      for:
        - name
        - author
    - work: kahhala
      at: 5/106
      for:
        - name
        - author
    - work: zirikli
      at: ابن أبي الحديد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-falak-al-dair
  name:
    ar: الفلك الدائر على المثل السائر
    en: al-Falak al-Da'ir
  genres:
    - rhetoric
  prominence: 2
  aliases:
    short-title:
      - الفلك الدائر
  editions:
    - shamela: 10550
      editor: أحمد الحوفي وبدوي طبانة
      publisher: دار نهضة مصر
      place: القاهرة
      volumes: 1
  relations:
    study-of:
      - al-mathal-al-sair
  ids:
    openiti: 0656IbnAbiHadid.FalakDair
  sources:
    - work: kashf
      at: 2/1291
      for:
        - name
        - author
    - work: hadiyya
      at: 1/507
      for:
        - name
        - author
    - work: kahhala
      at: 5/106
      for:
        - name
        - author
    - work: zirikli
      at: ابن أبي الحديد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qasaid-al-sab-al-alawiyyat
  name:
    ar: القصائد السبع العلويات
    en: al-Qasa'id al-Sab al-Alawiyyat
    translit: al-Qaṣāʼid al-sabʻ al-ʻAlawīyāt
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 5/106
      for:
        - name
        - author
    - work: zirikli
      at: ابن أبي الحديد
      for:
        - name
        - author
    - work: fihrist
      at: work_1785
      for:
        - name
        - author
  review:
    status: model-labelled

- id: naqd-al-mahsul
  name:
    ar: نقض المحصول في علم الأصول
    en: Naqd al-Mahsul fi Ilm al-Usul
    translit: Naqḍ al-Maḥṣūl fī ʻilm al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/507
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebul-hadid
      for:
        - name
        - author
  review:
    status: model-labelled
