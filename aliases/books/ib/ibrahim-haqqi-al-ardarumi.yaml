- id: marifatnama-ibrahim-haqqi-al-ardarumi
  name:
    ar: معرفتنامه
    en: Ma'rifatnama
  language: tr
  genres:
    - compendia
    - sufism
  prominence: 2
  review:
    status: model-labelled
