- id: qashr-al-fasr
  name:
    ar: قشر الفسر
    en: Qashr al-Fasr
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 37491
      editor: عبد العزيز بن ناصر المانع
      publisher: مركز الملك فيصل للبحوث والدراسات الإسلامية
  relations:
    commentary-on:
      - diwan-al-mutanabbi
  ids:
    openiti: 0445IbnHasanZuzani.QishrFasr
  review:
    status: model-labelled
