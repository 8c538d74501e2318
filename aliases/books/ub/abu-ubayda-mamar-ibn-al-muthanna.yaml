- id: majaz-al-quran
  name:
    ar: مجاز القرآن
    en: Majaz al-Qur'an
    translit: Majāz al-Qurʼān
  genres:
    - quranic-sciences
    - tafsir
  prominence: 3
  editions:
    - shamela: 23630
      publisher: مكتبة الخانجي
  ids:
    openiti: 0209AbuCubayda.MajazQuran
  review:
    status: model-labelled

- id: naqaid-jarir-wa-al-farazdaq
  name:
    ar: نقائض جرير والفرزدق
    en: Naqa'id Jarir wa al-Farazdaq
    translit: Naqāʼiḍ Jarīr wa-al-Farazdaq
  genres:
    - poetry
  prominence: 3
  aliases:
    short-title:
      - النقائض
    popular-name:
      - شرح نقائض جرير والفرزدق
    english-gloss:
      - The Flytings of Jarir and al-Farazdaq
  editions:
    - shamela: 13609
  ids:
    openiti: 0209AbuCubayda.SharhNaqaidJarir
  review:
    status: model-labelled

- id: al-khayl-abu-ubayda-mamar-ibn-al-muthanna
  name:
    ar: الخيل
    en: al-Khayl
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 790
  ids:
    openiti: 0209AbuCubayda.Khayl
  review:
    status: model-labelled

- id: al-dibaj-abu-ubayda-mamar-ibn-al-muthanna
  name:
    ar: الديباج
    en: al-Dibaj
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 636
  ids:
    openiti: 0209AbuCubayda.Dibaj
  review:
    status: model-labelled

- id: al-aqaqa-wa-al-barara
  name:
    ar: العققة والبررة
    en: al-Aqaqa wa-l-Barara
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 991
  review:
    status: model-labelled
