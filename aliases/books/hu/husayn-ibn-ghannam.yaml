- id: tarikh-ibn-ghannam
  name:
    ar: روضة الأفكار والأفهام
    en: Rawdat al-Afkar wa-l-Afham
  genres:
    - history
  prominence: 2
  aliases:
    popular-name:
      - تاريخ ابن غنام
      - تاريخ نجد
  sources:
    - work: kahhala
      at: 3/317
      for:
        - author
    - work: zirikli
      at: حسين بن غنام
      for:
        - author
  review:
    status: model-labelled

- id: al-iqd-al-thamin-fi-sharh-ahadith-usul-al-din
  name:
    ar: العقد الثمين في شرح أحاديث أصول الدين
    en: al-Iqd al-Thamin fi Sharh Ahadith Usul al-Din
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 8514
      editor: محمد بن عبد الله الهبدان
      year: 1423/2003
  ids:
    openiti: 1225IbnGhannamMalikiNajdi.CiqdThamin
  sources:
    - work: kahhala
      at: 3/317
      for:
        - name
        - author
    - work: zirikli
      at: حسين بن غنام
      for:
        - author
  review:
    status: model-labelled
