- id: mawqif-al-aql
  name:
    ar: موقف العقل والعلم والعالم من رب العالمين وعباده المرسلين
    en: Mawqif al-Aql
    translit: Mawqif al-ʻaql wa-al-ʻilm wa-al-ʻālam min Rabb al-ʻālamīn wa-ʻibādihi al-mursalīn
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - موقف العقل
      - موقف العقل والعلم والعالم
  sources:
    - work: kahhala
      at: 12/258
      for:
        - author
  review:
    status: model-labelled

- id: al-qawl-al-fasl-bayna-alladhina-yuminuna
  name:
    ar: القول الفصل بين الذين يؤمنون بالغيب والذين لا يؤمنون
    en: al-Qawl al-Fasl bayna Alladhina Yu'minuna bi-l-Ghayb wa-Alladhina la Yu'minun
    translit: al-Qawl al-faṣl bayna alladhīna yuʼminūna bi-al-ghayb wa-alladhīna lā yuʼminūn
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 12/258
      for:
        - name
        - author
    - work: tdv
      at: mustafa-sabri-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qawli-fi-al-mara
  name:
    ar: قولي في المرأة
    en: Qawli fi al-Mar'a
    translit: Qawlī fī al-marʼah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kahhala
      at: 12/258
      for:
        - name
        - author
    - work: tdv
      at: mustafa-sabri-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawqif-al-bashar-tahta-sultan-al-qadar
  name:
    ar: موقف البشر تحت سلطان القدر
    en: Mawqif al-Bashar Tahta Sultan al-Qadar
    translit: Mawqif al-bashar taḥta sulṭān al-qadar
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 12/258
      for:
        - name
        - author
    - work: tdv
      at: mustafa-sabri-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masalat-tarjamat-al-quran
  name:
    ar: مسألة ترجمة القرآن
    en: Mas'alat Tarjamat al-Qur'an
    translit: Masʼalat tarjamat al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 12/258
      for:
        - name
        - author
    - work: tdv
      at: mustafa-sabri-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
