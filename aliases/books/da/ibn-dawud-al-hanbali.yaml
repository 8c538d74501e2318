- id: al-kanz-al-akbar-ibn-dawud-al-hanbali
  name:
    ar: الكنز الأكبر من الأمر بالمعروف والنهي عن المنكر
    en: al-Kanz al-Akbar
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 36110
      editor: مصطفى عثمان صميدة
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1417/1996
  ids:
    openiti: 0856IbnDawudHanbali.KanzAkbar
  sources:
    - work: idah
      at: 2/384
      for:
        - author
      says:
        name: الكنز الاكبر في الامر بالمعروف والنهى عن المنكر
    - work: hadiyya
      at: 1/531
      for:
        - author
      says:
        name: الكنز الأكبر في الامر بالمعروف والنهى عن المنكر
    - work: kahhala
      at: 5/128
      for:
        - author
      says:
        name: الكنز الأكبر في الامر بالمعروف والنهي عن المنكر
  review:
    status: model-labelled

- id: tuhfat-al-ubbad-wa-adillat-al-awrad
  name:
    ar: تحفة العباد وأدلة الأوراد
    en: Tuhfat al-Ubbad wa-Adillat al-Awrad
    translit: Tuḥfat al-ʻubbād wa-adillat al-awrād
  genres:
    - piety
  prominence: 1
  sources:
    - work: kashf
      at: 1/369
      for:
        - name
        - author
    - work: hadiyya
      at: 1/531
      for:
        - name
        - author
    - work: kahhala
      at: 5/128
      for:
        - name
        - author
  review:
    status: model-labelled
