- id: al-taliqa-al-qadi-husayn
  name:
    ar: التعليقة للقاضي حسين
    en: al-Ta'liqa li-l-Qadi Husayn
  genres:
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 17812
  relations:
    commentary-on:
      - mukhtasar-al-muzani
  ids:
    openiti: 0462QadiHusaynMarwarudhi.Tacliqa
  review:
    status: model-labelled
