- id: marifatnama-ibrahim-haqqi-al-ardarumi
  name:
    ar: معرفتنامه
    en: Ma'rifatnama
  language: ota
  genres:
    - compendia
    - sufism
  prominence: 2
  sources:
    - work: idah
      at: 2/512
      for:
        - name
        - author
  review:
    status: model-labelled
