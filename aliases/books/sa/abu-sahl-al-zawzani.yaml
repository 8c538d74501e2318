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
      place: الرياض
      year: 1427/2006
      volumes: 2
  relations:
    commentary-on:
      - diwan-al-mutanabbi
  ids:
    openiti: 0445IbnHasanZuzani.QishrFasr
  sources:
    - work: openiti
      at: 0445IbnHasanZuzani.QishrFasr
      for:
        - author
    - work: shamela
      at: "37491"
      for:
        - name
        - author
  review:
    status: model-labelled
