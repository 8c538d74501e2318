- id: isfar-al-fasih
  name:
    ar: إسفار الفصيح
    en: Isfar al-Fasih
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 11724
      editor: أحمد بن سعيد بن محمد قشاش
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1420
      volumes: 2
  relations:
    commentary-on:
      - fasih-thalab
  ids:
    openiti: 0433IbnCaliHarawi.IsfarFasih
  sources:
    - work: zirikli
      at: الهروي
      for:
        - name
        - author
    - work: openiti
      at: 0433IbnCaliHarawi.IsfarFasih
      for:
        - author
    - work: shamela
      at: "11724"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-talwih-fi-sharh-al-fasih
  name:
    ar: التلويح في شرح الفصيح
    en: al-Talwih fi Sharh al-Fasih
    translit: al-Talwīḥ fī sharḥ al-Faṣīḥ
  genres:
    - philology
  prominence: 1
  relations:
    commentary-on:
      - fasih-thalab
  sources:
    - work: idah
      at: 1/320
      for:
        - name
        - author
    - work: kahhala
      at: 11/60
      for:
        - name
        - author
    - work: zirikli
      at: الهروي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asma-al-sayf
  name:
    ar: أسماء السيف
    en: Asma al-Sayf
    translit: Asmāʼ al-sayf
  genres:
    - philology
  prominence: 1
  sources:
    - work: kashf
      at: 1/88
      for:
        - name
        - author
    - work: hadiyya
      at: 2/69
      for:
        - name
        - author
    - work: kahhala
      at: 11/60
      for:
        - name
        - author
  review:
    status: model-labelled
