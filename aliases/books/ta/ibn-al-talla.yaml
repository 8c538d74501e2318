- id: aqdiyat-rasul-allah
  name:
    ar: أقضية رسول الله
    en: Aqdiyat Rasul Allah
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 9769
  ids:
    openiti: 0497IbnFarajIbnTallacQurtubi.AqdiyatRasul
  review:
    status: model-labelled
