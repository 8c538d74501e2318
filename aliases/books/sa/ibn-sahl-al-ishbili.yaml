- id: diwan-ibn-sahl-al-ishbili
  name:
    ar: ديوان ابن سهل الإشبيلي
    en: Diwan Ibn Sahl al-Ishbili
    translit: Dīwān Ibn Sahl al-Ishbīlī
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0649IbnSahlAndalusi.Diwan
  sources:
    - work: openiti
      at: 0649IbnSahlAndalusi.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
