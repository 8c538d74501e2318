- id: al-mukhtasar-fi-akhbar-al-bashar
  name:
    ar: المختصر في أخبار البشر
    en: al-Mukhtasar fi Akhbar al-Bashar
    translit: al-Mukhtaṣar fī akhbār al-bashar
  genres:
    - history
  prominence: 3
  aliases:
    popular-name:
      - تاريخ أبي الفداء
    english-gloss:
      - Concise History of Humanity
      - An Abridgment of the History of the Human Race
      - Annales Muslemici
  editions:
    - shamela: 12715
      publisher: المطبعة الحسينية المصرية
  ids:
    openiti: 0732AbuFida.MukhtasarFiAkhbar
  review:
    status: model-labelled

- id: taqwim-al-buldan
  name:
    ar: تقويم البلدان
    en: Taqwim al-Buldan
    translit: Taqwīm al-buldān
  genres:
    - geography
  prominence: 3
  aliases:
    english-gloss:
      - A Sketch of the Countries
      - Survey of the Countries
  translations:
    - language: fr
      title: Géographie d'Aboulféda
  ids:
    openiti: 0732AbuFida.TaqwimBuldan
  review:
    status: model-labelled

- id: al-kunnash-fi-fannay-al-nahw-wa-al-sarf
  name:
    ar: الكناش في فني النحو والصرف
    en: al-Kunnash fi Fannay al-Nahw wa-l-Sarf
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 17687
  ids:
    openiti: 0732AbuFida.KunnashFiNahwWaSarf
  review:
    status: model-labelled

- id: al-yawaqit-wa-al-darab-fi-tarikh-halab
  name:
    ar: اليواقيت والضرب في تاريخ حلب
    en: al-Yawaqit wa-l-Darab fi Tarikh Halab
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 465
  ids:
    openiti: 0732AbuFida.Yawaqit
  review:
    status: model-labelled
