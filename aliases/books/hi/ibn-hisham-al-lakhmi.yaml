- id: al-madkhal-ila-taqwim-al-lisan
  name:
    ar: المدخل إلى تقويم اللسان
    en: al-Madkhal ila Taqwim al-Lisan
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 148096
      editor: حاتم صالح الضامن
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1424/2003
  ids:
    openiti: 0577IbnHishamLakhmi.Madkhal
  sources:
    - work: kashf
      at: 2/1641
      for:
        - name
        - author
    - work: hadiyya
      at: 2/97
      for:
        - name
        - author
    - work: kahhala
      at: 9/26
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-fasih
  name:
    ar: شرح الفصيح
    en: Sharh al-Fasih
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 20973
  relations:
    commentary-on:
      - fasih-thalab
  ids:
    openiti: 0577IbnHishamLakhmi.SharhFasih
  sources:
    - work: hadiyya
      at: 2/97
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-mahsura
  name:
    ar: الفوائد المحصورة في شرح المقصورة
    en: al-Fawa'id al-Mahsura fi Sharh al-Maqsura
    translit: al-Fawāʼid al-maḥṣūrah fī sharḥ al-Maqṣūrah
  genres:
    - poetry
    - philology
  prominence: 2
  relations:
    commentary-on:
      - maqsurat-ibn-durayd
  sources:
    - work: hadiyya
      at: 2/97
      for:
        - name
        - author
    - work: tdv
      at: ibn-hisam-el-lahmi
      for:
        - name
        - author
  review:
    status: model-labelled
