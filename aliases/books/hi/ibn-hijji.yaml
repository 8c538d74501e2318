- id: tarikh-ibn-hijji
  name:
    ar: تاريخ ابن حجي
    en: Tarikh Ibn Hijji
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 19065
      editor: أبو يحيى عبد الله الكندري
      publisher: دار ابن حزم
      place: بيروت
      year: 1424/2003
      volumes: 2
  ids:
    openiti: 0816IbnHijji.Tarikh
  sources:
    - work: kashf
      at: 1/277
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-daris-min-akhbar-al-madaris
  name:
    ar: الدارس من أخبار المدارس
    en: al-Daris min Akhbar al-Madaris
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 1/188
      for:
        - name
        - author
    - work: idah
      at: 1/441
      for:
        - author
      says:
        name: الدارس في اخبار المدارس
  review:
    status: model-labelled
