- id: diwan-al-rusafi-al-balansi
  name:
    ar: ديوان الرصافي البلنسي
    en: Diwan al-Rusafi al-Balansi
    translit: Dīwān al-Ruṣāfī al-Balansī
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0572RusafiBalansi.Diwan
  sources:
    - work: openiti
      at: 0572RusafiBalansi.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
