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
      year: 1905 CE
      volumes: 2
  ids:
    openiti: 1324IbnNasifNasraniYaziji.NujcatRaid
  sources:
    - work: kahhala
      at: 1/120
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-ibrahim-al-yaziji
  name:
    ar: ديوان إبراهيم اليازجي
    en: Diwan Ibrahim al-Yaziji
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1324IbnNasifNasraniYaziji.Diwan
  sources:
    - work: openiti
      at: 1324IbnNasifNasraniYaziji.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
