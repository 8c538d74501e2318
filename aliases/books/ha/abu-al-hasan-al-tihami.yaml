- id: diwan-al-tihami
  name:
    ar: ديوان التهامي
    en: Diwan al-Tihami
    translit: Dīwān al-Tihāmī
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0416CaliIbnMuhammadTihami.Diwan
  sources:
    - work: openiti
      at: 0416CaliIbnMuhammadTihami.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
