- id: nujat-al-raid
  name:
    ar: نجعة الرائد وشرعة الوارد في المترادف والمتوارد
    en: Nuj'at al-Ra'id
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 10426
      publisher: مطبعة المعارف
  ids:
    openiti: 1324IbnNasifNasraniYaziji.NujcatRaid
  review:
    status: model-labelled
