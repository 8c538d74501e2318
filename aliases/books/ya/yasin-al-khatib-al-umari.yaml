- id: al-rawda-al-fayha
  name:
    ar: الروضة الفيحاء في أعلام النساء
    en: al-Rawda al-Fayha
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5455
  ids:
    openiti: 1232IbnKhatibCumari.RawdaFayha
  sources:
    - work: hadiyya
      at: 2/512
      for:
        - author
    - work: kahhala
      at: 13/177
      for:
        - author
  review:
    status: model-labelled

- id: unwan-al-ayan
  name:
    ar: عنوان الأعيان في ذكر ملوك الزمان
    en: Unwan al-A'yan fi Dhikr Muluk al-Zaman
    translit: ʻUnwān al-aʻyān fī dhikr mulūk al-zamān
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/512
      for:
        - author
      says:
        name: عنوان الأعيان في تواريخ ملوك الزمان
    - work: idah
      at: 2/127
      for:
        - author
      says:
        name: عنوان الاعيان في تواريخ ملوك الزمان
    - work: kahhala
      at: 13/177
      for:
        - name
        - author
  review:
    status: model-labelled
