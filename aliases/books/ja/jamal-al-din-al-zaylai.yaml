- id: nasb-al-raya
  name:
    ar: نصب الراية لأحاديث الهداية
    en: Nasb al-Raya
    translit: Naṣb al-rāyah li-aḥādīth al-Hidāyah
  genres:
    - takhrij
  prominence: 4
  aliases:
    short-title:
      - نصب الراية
    english-gloss:
      - Raising the Banner
  editions:
    - shamela: 11428
      editor: محمد عوامة
      publisher: مؤسسة الريان
      place: بيروت
      year: 1418/1997
      volumes: 4
  relations:
    study-of:
      - al-hidaya-al-marghinani
  ids:
    openiti: 0762IbnYusufZaylaci.NasbRaya
  sources:
    - work: hadiyya
      at: 2/557
      for:
        - name
        - author
    - work: kahhala
      at: 6/165
      for:
        - name
        - author
  review:
    status: model-labelled

- id: takhrij-ahadith-al-kashshaf
  name:
    ar: تخريج أحاديث الكشاف
    en: Takhrij Ahadith al-Kashshaf
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 8636
      editor: سلطان بن فهد الطبيشي
      publisher: دار ابن خزيمة
      place: الرياض
      year: 1414
      volumes: 4
  relations:
    study-of:
      - al-kashshaf
  ids:
    openiti: 0762IbnYusufZaylaci.TakhrijAhadith
  sources:
    - work: kahhala
      at: 6/165
      for:
        - name
        - author
    - work: zirikli
      at: جمال الدين الزيلعي
      for:
        - name
        - author
  review:
    status: model-labelled
