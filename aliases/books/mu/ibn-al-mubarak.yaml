- id: al-zuhd-ibn-al-mubarak
  name:
    ar: الزهد والرقائق
    en: al-Zuhd wa al-Raqa'iq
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
      publisher: الدار التونسية
  ids:
    openiti: 0181IbnMubarak.Jihad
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
  ids:
    openiti: 0181IbnMubarak.Musnad
  review:
    status: model-labelled
