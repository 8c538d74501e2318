- id: tafsir-al-ayyashi
  name:
    ar: تفسير العياشي
    en: Tafsir al-Ayyashi
    translit: Tafsīr al-ʻAyyāshī
  genres:
    - tafsir
  prominence: 3
  ids:
    openiti: 0320IbnMascudCayyashi.Tafsir
  sources:
    - work: kahhala
      at: 12/20
      for:
        - author
    - work: ibn-al-nadim
      at: "244"
      for:
        - author
  review:
    status: model-labelled

- id: al-jizya-wa-l-kharaj
  name:
    ar: الجزية والخراج
    en: al-Jizya wa-l-Kharaj
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 12/20
      for:
        - name
        - author
  review:
    status: model-labelled
