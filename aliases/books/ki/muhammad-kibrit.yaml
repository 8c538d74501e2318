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

- id: bast-al-maqal-fi-al-qil-wa-l-qal
  name:
    ar: بسط المقال في القيل والقال
    en: Bast al-Maqal fi al-Qil wa-l-Qal
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 10/240
      for:
        - name
        - author
    - work: hadiyya
      at: 2/288
      for:
        - author
      says:
        name: بسط المقال
    - work: idah
      at: 1/182
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hatib-al-layl-muhammad-kibrit
  name:
    ar: حاطب الليل لمحمد كبريت
    en: Hatib al-Layl li-Muhammad Kibrit
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 10/240
      for:
        - name
        - author
    - work: hadiyya
      at: 2/288
      for:
        - name
        - author
    - work: idah
      at: 1/390
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rikaz-al-rikaz-fi-al-muamma-wa-l-alghaz
  name:
    ar: ركاز الركاز في المعمى والألغاز
    en: Rikaz al-Rikaz fi al-Mu'amma wa-l-Alghaz
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/288
      for:
        - name
        - author
    - work: idah
      at: 1/582
      for:
        - name
        - author
  review:
    status: model-labelled
