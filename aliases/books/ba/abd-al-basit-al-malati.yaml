- id: al-rawd-al-basim-fi-hawadith-al-umr-wa-al-tarajim
  name:
    ar: الروض الباسم في حوادث العمر والتراجم
    en: al-Rawd al-Basim fi Hawadith al-Umr wa-l-Tarajim
  genres:
    - history
    - biography
  prominence: 1
  editions:
    - shamela: 860
      editor: عمر عبد السلام تدمري
      publisher: المكتبة العصرية
      place: بيروت
      year: 1435/2014
      volumes: 4
  sources:
    - work: shamela
      at: "860"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-sul-fi-sirat-al-rasul
  name:
    ar: غاية السول في سيرة الرسول
    en: Ghayat al-Sul fi Sirat al-Rasul
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 6591
      editor: محمد كمال الدين عز الدين علي
      publisher: عالم الكتب
      place: بيروت
      year: 1408/1988
  ids:
    openiti: 0920IbnKhalilZaynDinMalati.GhayatSul
  sources:
    - work: idah
      at: 2/139
      for:
        - author
    - work: hadiyya
      at: 1/494
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nayl-al-amal-fi-dhayl-al-duwal
  name:
    ar: نيل الأمل في ذيل الدول
    en: Nayl al-Amal fi Dhayl al-Duwal
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 17097
      editor: عمر عبد السلام تدمري
      publisher: المكتبة العصرية
      place: بيروت
      year: 1422/2002
      volumes: 9
  ids:
    openiti: 0920IbnKhalilZaynDinMalati.NaylAmal
  sources:
    - work: openiti
      at: 0920IbnKhalilZaynDinMalati.NaylAmal
      for:
        - author
    - work: shamela
      at: "17097"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-majma-al-mufannan
  name:
    ar: المجمع المفنن بالمعجم المعنون
    en: al-Majma al-Mufannan bi-l-Mu'jam al-Mu'anwan
    translit: al-Majmaʻ al-mufannan bi-al-muʻjam al-muʻanwan
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1604
      for:
        - name
        - author
    - work: hadiyya
      at: 1/494
      for:
        - name
        - author
  review:
    status: model-labelled
