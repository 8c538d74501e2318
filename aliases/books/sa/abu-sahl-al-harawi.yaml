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
      publisher: عمادة البحث العلمي بالجامعة الإسلامية
  relations:
    commentary-on:
      - fasih-thalab
  ids:
    openiti: 0433IbnCaliHarawi.IsfarFasih
  review:
    status: model-labelled
