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

- id: gharib-al-quran-niftawayh
  name:
    ar: غريب القرآن لنفطويه
    en: Gharib al-Qur'an li-Niftawayh
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/102
      for:
        - name
        - author
    - work: hadiyya
      at: 1/5
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqni-fi-al-nahw-niftawayh
  name:
    ar: المقنع في النحو لنفطويه
    en: al-Muqni fi al-Nahw li-Niftawayh
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 1/102
      for:
        - name
        - author
    - work: hadiyya
      at: 1/5
      for:
        - name
        - author
  review:
    status: model-labelled
