- id: diwan-al-isfaranki
  name:
    ar: ديوان الإسفرنكي
    en: Diwan al-Isfaranki
    translit: Dīwān al-Isfarankī
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_20618
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
