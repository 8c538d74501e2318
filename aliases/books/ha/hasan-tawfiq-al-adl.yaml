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
  ids:
    openiti: 1322HasanTawfiqCadl.RasailBushra
  review:
    status: model-labelled
