- id: durr-al-nazim-li-riwayat-hafs-min-qiraat-asim
  name:
    ar: در الناظم لرواية حفص من قراءة عاصم
    en: Durr al-Nazim li-Riwayat Hafs min Qira'at Asim
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 6/265
      for:
        - name
        - author
  review:
    status: model-labelled
