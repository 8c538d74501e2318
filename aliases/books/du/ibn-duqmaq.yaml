- id: nuzhat-al-anam-fi-tarikh-al-islam
  name:
    ar: نزهة الأنام في تاريخ الإسلام
    en: Nuzhat al-Anam fi Tarikh al-Islam
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 16363
      editor: سمير طبارة
      publisher: المكتبة العصرية
      place: بيروت
      year: 1420/1999
  ids:
    openiti: 0809IbnDuqmaq.NuzhatAnam
  sources:
    - work: kashf
      at: 2/1941
      for:
        - name
        - author
    - work: kahhala
      at: 1/86
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawhar-al-thamin
  name:
    ar: الجوهر الثمين في سير الخلفاء والملوك والسلاطين
    en: al-Jawhar al-Thamin fi Siyar al-Khulafa wa-l-Muluk wa-l-Salatin
    translit: al-Jawhar al-thamīn fī siyar al-khulafāʼ wa-al-mulūk wa-al-salāṭīn
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_3066
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqd-al-jawahir-fi-sirat-al-malik-al-zahir-barquq
  name:
    ar: عقد الجواهر في سيرة الملك الظاهر برقوق
    en: Iqd al-Jawahir fi Sirat al-Malik al-Zahir Barquq
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 1/86
      for:
        - name
        - author
    - work: kashf
      at: 2/1151
      for:
        - name
        - author
    - work: tdv
      at: ibn-dokmak
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nazm-al-juman-fi-tabaqat-ashab-imamina-al-numan
  name:
    ar: نظم الجمان في طبقات أصحاب إمامنا النعمان
    en: Nazm al-Juman fi Tabaqat Ashab Imamina al-Nu'man
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 1/86
      for:
        - name
        - author
    - work: kashf
      at: 2/1961
      for:
        - name
        - author
    - work: tdv
      at: ibn-dokmak
      for:
        - name
        - author
  review:
    status: model-labelled
