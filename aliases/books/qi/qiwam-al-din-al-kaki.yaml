- id: miraj-al-diraya
  name:
    ar: معراج الدراية في شرح الهداية
    en: Mi'raj al-Diraya
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - معراج الدراية
  editions:
    - shamela: 30179
  relations:
    commentary-on:
      - al-hidaya-al-marghinani
  review:
    status: model-labelled
