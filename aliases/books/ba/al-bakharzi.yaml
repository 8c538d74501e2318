- id: dumyat-al-qasr
  name:
    ar: دمية القصر وعصرة أهل العصر
    en: Dumyat al-Qasr
  genres:
    - literature
    - biography
  prominence: 2
  aliases:
    short-title:
      - دمية القصر
  editions:
    - shamela: 10665
      publisher: دار الجيل
      place: بيروت
      year: 1414
      volumes: 3
  relations:
    continuation-of:
      - yatimat-al-dahr
  ids:
    openiti: 0467IbnHasanBakharzi.DumyatQasr
  sources:
    - work: kashf
      at: 1/761
      for:
        - name
        - author
    - work: hadiyya
      at: 1/692
      for:
        - name
        - author
    - work: kahhala
      at: 7/65
      for:
        - name
        - author
    - work: zirikli
      at: الباخرزي
      for:
        - name
        - author
    - work: fihrist
      at: work_4227
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-al-bakharzi
  name:
    ar: ديوان الباخرزي
    en: Diwan al-Bakharzi
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0467IbnHasanBakharzi.Diwan
  sources:
    - work: openiti
      at: 0467IbnHasanBakharzi.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
