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
  note: "Shamela has no separate copy, but has a commentary on it: Asna al-Matalib."
  sources:
    - work: kashf
      at: 1/930
      for:
        - author
    - work: kahhala
      at: 2/262
      for:
        - author
  review:
    status: model-labelled
