- id: diwan-al-hansawi
  name:
    ar: ديوان الهانسوي
    en: Diwan al-Hansawi
    translit: Dīwān al-Hānsawī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: hansevi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mulhamat-li-al-hansawi
  name:
    ar: الملهمات للهانسوي
    en: al-Mulhamat li-l-Hansawi
    translit: al-Mulhamāt lil-Hānsawī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: hansevi
      for:
        - name
        - author
  review:
    status: model-labelled
