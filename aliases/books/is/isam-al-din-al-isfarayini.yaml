- id: al-atwal-isam-al-din-al-isfarayini
  name:
    ar: الأطول شرح تلخيص مفتاح العلوم
    en: al-Atwal
  genres:
    - rhetoric
  prominence: 2
  aliases:
    short-title:
      - الأطول
  editions:
    - shamela: 13680
      editor: عبد الحميد هنداوي
      publisher: دار الكتب العلمية
      place: بيروت
      volumes: 2
  relations:
    commentary-on:
      - talkhis-al-miftah
  ids:
    openiti: 0943CisamDinIsfarayini.Atwal
  sources:
    - work: hadiyya
      at: 1/26
      for:
        - author
    - work: fihrist
      at: work_10570
      for:
        - author
  review:
    status: model-labelled

- id: al-farid-fi-al-nahw
  name:
    ar: الفريد في النحو
    en: al-Farid fi al-Nahw
    translit: al-Farīd fī al-naḥw
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1259
      for:
        - name
        - author
    - work: tdv
      at: isferayini-isamuddin
      for:
        - name
        - author
  review:
    status: model-labelled
