- id: takmilat-tarikh-al-tabari
  name:
    ar: تكملة تاريخ الطبري
    en: Takmilat Tarikh al-Tabari
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 6616
      editor: ألبرت يوسف كنعان
      publisher: المطبعة الكاثوليكية
      place: بيروت
      year: 1958 CE
  relations:
    continuation-of:
      - tarikh-al-tabari
  ids:
    openiti: 0521MuhammadHamadhani.TakmilatTarikhTabari
  sources:
    - work: kahhala
      at: 10/254
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maarif-al-mutaakhkhira
  name:
    ar: المعارف المتأخرة
    en: al-Ma'arif al-Muta'akhkhira
    translit: al-Maʻārif al-mutaʼakhkhirah
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1725
      for:
        - name
        - author
    - work: hadiyya
      at: 2/85
      for:
        - name
        - author
    - work: tdv
      at: hemedani-muhammed-b-abdulmelik
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-fuqaha-li-muhammad-ibn-abd-al-malik-al-hamadhani
  name:
    ar: طبقات الفقهاء لمحمد بن عبد الملك الهمذاني
    en: Tabaqat al-Fuqaha li-Muhammad ibn Abd al-Malik al-Hamadhani
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1105
      for:
        - name
        - author
    - work: hadiyya
      at: 2/85
      for:
        - name
        - author
    - work: tdv
      at: hemedani-muhammed-b-abdulmelik
      for:
        - name
        - author
  review:
    status: model-labelled

- id: unwan-al-siyar-fi-mahasin-al-badw-wa-l-hadar
  name:
    ar: عنوان السير في محاسن البدو والحضر
    en: Unwan al-Siyar fi Mahasin al-Badw wa-l-Hadar
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/85
      for:
        - name
        - author
    - work: kashf
      at: 2/1175
      for:
        - name
        - author
  review:
    status: model-labelled
