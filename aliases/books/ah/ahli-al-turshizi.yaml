- id: diwan-ahli-al-turshizi
  name:
    ar: ديوان أهلي الترشيزي
    en: Diwan Ahli al-Turshizi
    translit: Dīwān Ahlī al-Turshīzī
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_20007
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
