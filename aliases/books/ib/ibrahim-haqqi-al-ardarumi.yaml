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

- id: hisn-al-arifin
  name:
    ar: حصن العارفين
    en: Hisn al-Arifin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 1/25
      for:
        - name
        - author
    - work: hadiyya
      at: 1/39
      for:
        - name
        - author
    - work: idah
      at: 1/406
      for:
        - name
        - author
  review:
    status: model-labelled
