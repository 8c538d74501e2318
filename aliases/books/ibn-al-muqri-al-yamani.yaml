- id: rawd-al-talib
  name:
    ar: روض الطالب
    en: Rawd al-Talib
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    abridgement-of:
      - rawdat-al-talibin
  review:
    status: model-labelled
