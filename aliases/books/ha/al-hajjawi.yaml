- id: zad-al-mustaqni
  name:
    ar: زاد المستقنع في اختصار المقنع
    en: Zad al-Mustaqni
    translit: Zād al-mustaqniʻ fī ikhtiṣār al-Muqniʻ
  genres:
    - hanbali-fiqh
  prominence: 4
  aliases:
    short-title:
      - زاد المستقنع
    english-gloss:
      - The Provision of the Contented
  editions:
    - shamela: 11230
      editor: عبد الرحمن بن علي بن محمد العسكر
      publisher: دار الوطن
      place: الرياض
  relations:
    abridgement-of:
      - al-muqni-ibn-qudama
  ids:
    openiti: 0968IbnAhmadAbuNajaHajjawi.ZadMustaqnic
  sources:
    - work: idah
      at: 1/607
      for:
        - name
        - author
    - work: zirikli
      at: الحجاوي
      for:
        - name
        - author
    - work: fihrist
      at: work_10326
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqna-al-hajjawi
  name:
    ar: الإقناع في فقه الإمام أحمد بن حنبل
    en: al-Iqna fi Fiqh al-Imam Ahmad
    translit: al-Iqnāʻ fī fiqh al-Imām Aḥmad ibn Ḥanbal
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - الإقناع
    full-title:
      - الإقناع لطالب الانتفاع
  editions:
    - shamela: 7360
      editor: عبد اللطيف محمد موسى السبكي
      publisher: المكتبة التجارية الكبرى
      place: القاهرة
      volumes: 4
  ids:
    openiti: 0968IbnAhmadAbuNajaHajjawi.Iqnac
  sources:
    - work: hadiyya
      at: 2/481
      for:
        - author
    - work: kahhala
      at: 13/34
      for:
        - author
    - work: zirikli
      at: الحجاوي
      for:
        - author
  review:
    status: model-labelled

- id: majmu-fihi-arba-rasail
  name:
    ar: مجموع فيه أربع رسائل
    en: Majmu fihi Arba Rasa'il
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 18
      editor: عبد السلام بن محمد الشويعر
      publisher: دار ركائز
      year: 1439/2018
  sources:
    - work: shamela
      at: "18"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manzumat-al-kabair-al-hajjawi
  name:
    ar: منظومة الكبائر للحجاوي
    en: Manzumat al-Kaba'ir li-l-Hajjawi
  genres:
    - piety
  prominence: 1
  ids:
    openiti: 0968IbnAhmadAbuNajaHajjawi.ManzumaFiKabair
  sources:
    - work: openiti
      at: 0968IbnAhmadAbuNajaHajjawi.ManzumaFiKabair
      for:
        - name
        - author
  review:
    status: model-labelled
