- id: nuzhat-al-mushtaq
  name:
    ar: نزهة المشتاق في اختراق الآفاق
    en: Nuzhat al-Mushtaq
    translit: Nuzhat al-mushtāq fī ikhtirāq al-āfāq
  genres:
    - geography
  prominence: 4
  aliases:
    short-title:
      - نزهة المشتاق
    popular-name:
      - كتاب روجر
      - Tabula Rogeriana
    english-gloss:
      - The Book of Roger
      - The Book of Pleasant Journeys into Faraway Lands
      - The Excursion of One Eager to Penetrate the Distant Horizons
      - Geographia Nubiensis
  translations:
    - language: fr
      title: Géographie d'Édrisi
    - language: fr
      title: La Première Géographie de l'Occident
  editions:
    - shamela: 11787
      publisher: عالم الكتب
      place: بيروت
      year: 1409
      volumes: 2
    - editor: Enrico Cerulli and others
      publisher: Istituto Universitario Orientale
      place: Naples
      year: 1970-1984 CE
  ids:
    openiti: 0560SharifIdrisi.NuzhatMushtaq
  sources:
    - work: hadiyya
      at: 2/94
      for:
        - name
        - author
    - work: zirikli
      at: الإدريسي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-li-sifat-ashtat-al-nabat
  name:
    ar: الجامع لصفات أشتات النبات
    en: al-Jami li-Sifat Ashtat al-Nabat
    translit: al-Jāmiʻ li-ṣifāt ashtāt al-nabāt
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kahhala
      at: 11/236
      for:
        - name
        - author
    - work: zirikli
      at: الإدريسي
      for:
        - name
        - author
    - work: tdv
      at: idrisi-serif
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uns-al-muhaj-wa-rawd-al-furaj
  name:
    ar: أنس المهج وروض الفرج
    en: Uns al-Muhaj wa-Rawd al-Furaj
    translit: Uns al-muhaj wa-rawḍ al-furaj
  genres:
    - geography
  prominence: 2
  sources:
    - work: kahhala
      at: 11/236
      for:
        - name
        - author
    - work: tdv
      at: idrisi-serif
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawd-al-uns-wa-nuzhat-al-nafs
  name:
    ar: روض الأنس ونزهة النفس
    en: Rawd al-Uns wa-Nuzhat al-Nafs
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 11/236
      for:
        - name
        - author
  review:
    status: model-labelled
