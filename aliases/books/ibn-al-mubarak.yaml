- id: al-zuhd-ibn-al-mubarak
  name:
    ar: الزهد والرقائق
    en: al-Zuhd wa al-Raqa'iq
  genres:
    - piety
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    short-title:
      - الزهد
  editions:
    - shamela: 13028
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
  review:
    status: model-labelled
