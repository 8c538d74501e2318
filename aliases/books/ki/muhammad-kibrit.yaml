- id: rihlat-al-shita-wa-al-sayf
  name:
    ar: رحلة الشتاء والصيف
    en: Rihlat al-Shita wa-l-Sayf
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 37345
      editor: محمد سعيد الطنطاوي
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1385
      volumes: 1
  ids:
    openiti: 1070MuhammadKibrit.RihlatShita
  sources:
    - work: hadiyya
      at: 2/288
      for:
        - name
        - author
    - work: kahhala
      at: 10/240
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawahir-al-thamina
  name:
    ar: الجواهر الثمينة في محاسن المدينة
    en: al-Jawahir al-Thamina fi Mahasin al-Madina
    translit: al-Jawāhir al-thamīnah fī maḥāsin al-Madīnah
  genres:
    - history
    - geography
  prominence: 1
  ids:
    openiti: 1070MuhammadKibrit.JawahirThamina
  sources:
    - work: hadiyya
      at: 2/288
      for:
        - name
        - author
    - work: kahhala
      at: 11/161
      for:
        - name
        - author
    - work: fihrist
      at: work_9679
      for:
        - name
        - author
    - work: openiti
      at: 1070MuhammadKibrit.JawahirThamina
      for:
        - name
        - author
  review:
    status: model-labelled
