- id: siraj-al-talibin
  name:
    ar: سراج الطالبين على منهاج العابدين
    en: Siraj al-Talibin
  genres:
    - sufism
  prominence: 2
  aliases:
    short-title:
      - سراج الطالبين
  relations:
    commentary-on:
      - minhaj-al-abidin
  review:
    status: model-labelled
