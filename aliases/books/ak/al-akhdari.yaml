- id: mukhtasar-al-akhdari
  name:
    ar: مختصر الأخضري
    en: Mukhtasar al-Akhdari
    translit: Mukhtaṣar al-Akhḍarī
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    full-title:
      - متن الأخضري في العبادات على مذهب الإمام مالك
    popular-name:
      - متن الأخضري
  editions:
    - shamela: 9548
      publisher: مكتبة محمد علي صبيح
  ids:
    openiti: 0983IbnMuhammadSahgirAkhdari.MukhtasarFiCibadat
  sources:
    - work: kahhala
      at: 5/187
      for:
        - author
  review:
    status: model-labelled

- id: al-sullam-al-munawraq
  name:
    ar: السلم المنورق
    en: al-Sullam al-Munawraq
    translit: al-Sullam al-munawraq
  genres:
    - logic
  prominence: 3
  aliases:
    full-title:
      - السلم المنورق في علم المنطق
    popular-name:
      - السلم المرونق
      - السلم في المنطق
      - متن السلم
    english-gloss:
      - The Ornamented Ladder
      - The Splendid Ladder
  translations:
    - language: fr
      title: "Le Soullam: traité de logique"
  sources:
    - work: hadiyya
      at: 1/547
      for:
        - name
        - author
    - work: kahhala
      at: 5/187
      for:
        - author
    - work: fihrist
      at: work_4750
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawhar-al-maknun
  name:
    ar: الجوهر المكنون
    en: al-Jawhar al-Maknun
    translit: al-Jawhar al-maknūn
  genres:
    - rhetoric
  prominence: 3
  aliases:
    full-title:
      - الجوهر المكنون في صدف الثلاثة الفنون
  relations:
    versification-of:
      - talkhis-al-miftah
  sources:
    - work: hadiyya
      at: 1/547
      for:
        - name
        - author
    - work: kahhala
      at: 5/187
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-bayda
  name:
    ar: الدرة البيضاء في أحسن الفنون والأشياء
    en: al-Durra al-Bayda fi Ahsan al-Funun wa-l-Ashya
    translit: al-Durrah al-bayḍāʼ fī aḥsan al-funūn wa-al-ashyāʼ
  genres:
    - inheritance
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/547
      for:
        - name
        - author
    - work: idah
      at: 1/456
      for:
        - name
        - author
    - work: kahhala
      at: 5/187
      for:
        - name
        - author
  review:
    status: model-labelled
