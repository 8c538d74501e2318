- id: fadail-al-madina
  name:
    ar: فضائل المدينة
    en: Fada'il al-Madina
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13137
      publisher: دار الفكر
      place: دمشق
      year: 1407
  ids:
    openiti: 0308AbuSacidJanadi.FadailMadina
  sources:
    - work: hadiyya
      at: 2/468
      for:
        - name
        - author
    - work: kahhala
      at: 12/315
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-makka-al-mufaddal-al-janadi
  name:
    ar: فضائل مكة
    en: Fada'il Makka
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 143167
      editor: أبو عبيدة جودة محمد
      year: 1441
  ids:
    openiti: 0308AbuSacidJanadi.FadailMakka
  sources:
    - work: kashf
      at: 2/1278
      for:
        - name
        - author
    - work: hadiyya
      at: 2/468
      for:
        - name
        - author
    - work: kahhala
      at: 12/315
      for:
        - name
        - author
  review:
    status: model-labelled
