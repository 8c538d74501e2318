- id: masalat-subhan
  name:
    ar: مسألة سبحان
    en: Mas'alat Subhan
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 12957
      editor: أبو عبيدة مشهور بن حسن آل سلمان
      publisher: دار الخراز
      year: 1422/2001
  sources:
    - work: shamela
      at: "12957"
      for:
        - author
  review:
    status: model-labelled

- id: al-maqsur-wa-al-mamdud-li-niftawayh
  name:
    ar: المقصور والممدود لنفطويه
    en: al-Maqsur wa-l-Mamdud li-Niftawayh
    translit: al-Maqṣūr wa-al-mamdūd li-Nifṭawayh
  genres:
    - philology
  prominence: 2
  sources:
    - work: tdv
      at: niftaveyh
      for:
        - name
        - author
  review:
    status: model-labelled
