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

- id: diwan-al-ardarumi
  name:
    ar: ديوان الأرضرومي
    en: Diwan al-Ardarumi
    translit: Dīwān al-Arḍarūmī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: ibrahim-hakki-erzurumi
      for:
        - name
        - author
  review:
    status: model-labelled
