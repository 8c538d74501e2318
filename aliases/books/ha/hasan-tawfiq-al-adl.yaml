- id: rasail-al-bushra
  name:
    ar: رسائل البشرى في السياحة بألمانيا وسويسرا
    en: Rasa'il al-Bushra
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 37007
      editor: عبد المنعم محمد سعيد
      publisher: دار الكتب والوثائق القومية
      place: القاهرة
      year: 1429/2008
      volumes: 1
  ids:
    openiti: 1322HasanTawfiqCadl.RasailBushra
  sources:
    - work: idah
      at: 1/571
      for:
        - author
  review:
    status: model-labelled
