- id: al-zuhd-ibn-al-mubarak
  name:
    ar: الزهد والرقائق
    en: al-Zuhd wa-l-Raqa'iq
    translit: al-Zuhd wa-al-raqāʼiq
  genres:
    - piety
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    short-title:
      - الزهد
    english-gloss:
      - The Book of Asceticism
      - The Book of Renunciation
  editions:
    - shamela: 13028
      editor: حبيب الرحمن الأعظمي
      publisher: دار الكتب العلمية
  ids:
    openiti: 0181IbnMubarak.Zuhd
  sources:
    - work: hadiyya
      at: 1/438
      for:
        - author
    - work: kahhala
      at: 6/106
      for:
        - author
    - work: ibn-al-nadim
      at: "284"
      for:
        - author
  review:
    status: model-labelled

- id: al-jihad-ibn-al-mubarak
  name:
    ar: الجهاد
    en: al-Jihad
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 3610
      editor: نزيه حماد
      publisher: الدار التونسية للنشر
      place: تونس
      year: 1972 CE
  ids:
    openiti: 0181IbnMubarak.Jihad
  sources:
    - work: hadiyya
      at: 1/438
      for:
        - name
        - author
  review:
    status: model-labelled

- id: musnad-ibn-al-mubarak
  name:
    ar: مسند ابن المبارك
    en: Musnad Ibn al-Mubarak
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 23101
      editor: صبحي البدري السامرائي
      publisher: مكتبة المعارف
      place: الرياض
      year: 1407
  ids:
    openiti: 0181IbnMubarak.Musnad
  sources:
    - work: openiti
      at: 0181IbnMubarak.Musnad
      for:
        - author
    - work: shamela
      at: "23101"
      for:
        - author
  review:
    status: model-labelled

- id: diwan-abd-allah-ibn-al-mubarak
  name:
    ar: ديوان عبد الله بن المبارك
    en: Diwan Abd Allah ibn al-Mubarak
    translit: Dīwān ʻAbd Allāh ibn al-Mubārak
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0181IbnMubarak.Diwan
  sources:
    - work: openiti
      at: 0181IbnMubarak.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-birr-wa-l-sila-ibn-al-mubarak
  name:
    ar: البر والصلة لعبد الله بن المبارك
    en: al-Birr wa-l-Sila li-Abd Allah ibn al-Mubarak
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 6/106
      for:
        - name
        - author
    - work: hadiyya
      at: 1/438
      for:
        - name
        - author
  review:
    status: model-labelled
