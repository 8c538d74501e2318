- id: al-iqd-al-husayni
  name:
    ar: العقد الحسيني
    en: al-Iqd al-Husayni
    translit: al-ʻIqd al-Ḥusaynī
  genres:
    - jafari-fiqh
  prominence: 2
  ids:
    openiti: 0984HusaynBinCabdSamadCamili.CiqdHusayni
  sources:
    - work: tdv
      at: harisi-huseyin-b-abdussamed
      for:
        - name
        - author
    - work: openiti
      at: 0984HusaynBinCabdSamadCamili.CiqdHusayni
      for:
        - name
        - author
  review:
    status: model-labelled
