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
