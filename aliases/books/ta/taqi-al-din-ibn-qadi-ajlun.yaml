- id: al-kanz-al-akbar-taqi-al-din-ibn-qadi-ajlun
  name:
    ar: الكنز الأكبر في الأمر بالمعروف والنهي عن المنكر
    en: al-Kanz al-Akbar
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 132427
      editor: السيد عبد الله الحسيني
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1436/2015
  ids:
    openiti: 0928IbnQadiCajlun.KanzAkbar
  sources:
    - work: openiti
      at: 0928IbnQadiCajlun.KanzAkbar
      for:
        - author
    - work: shamela
      at: "132427"
      for:
        - name
        - author
  review:
    status: model-labelled
