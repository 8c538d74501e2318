- id: tafsir-surat-al-dukhan-li-al-niksari
  name:
    ar: تفسير سورة الدخان للنكساري
    en: Tafsir Surat al-Dukhan li-l-Niksari
    translit: Tafsīr Sūrat al-Dukhān lil-Niksārī
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 1/450
      for:
        - name
        - author
    - work: hadiyya
      at: 2/218
      for:
        - name
        - author
    - work: kahhala
      at: 8/196
      for:
        - name
        - author
    - work: tdv
      at: niksari
      for:
        - name
        - author
  review:
    status: model-labelled
