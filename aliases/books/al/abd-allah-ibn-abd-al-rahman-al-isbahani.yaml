- id: al-wadih-fi-mushkilat-shir-al-mutanabbi
  name:
    ar: الواضح في مشكلات شعر المتنبي
    en: al-Wadih fi Mushkilat Shi'r al-Mutanabbi
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 779
  relations:
    commentary-on:
      - diwan-al-mutanabbi
  ids:
    openiti: 0380IbnCabdRahmanIsbahani.Wadih
  review:
    status: model-labelled
