- id: diwan-abd-al-samad-ibn-al-muadhdhal
  name:
    ar: ديوان عبد الصمد بن المعذل
    en: Diwan Abd al-Samad ibn al-Mu'adhdhal
    translit: Dīwān ʻAbd al-Ṣamad ibn al-Muʻadhdhal
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0240CabdSamadIbnMucadhdhal.Diwan
  sources:
    - work: openiti
      at: 0240CabdSamadIbnMucadhdhal.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
