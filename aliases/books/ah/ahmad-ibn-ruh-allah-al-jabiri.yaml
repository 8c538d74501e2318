- id: tafsir-surat-yusuf-li-ahmad-ibn-ruh-allah-al-jabiri
  name:
    ar: تفسير سورة يوسف لأحمد بن روح الله الجابري
    en: Tafsir Surat Yusuf li-Ahmad ibn Ruh Allah al-Jabiri
    translit: Tafsīr Sūrat Yūsuf li-Aḥmad ibn Rūḥ Allāh al-Jābirī
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/152
      for:
        - name
        - author
    - work: kahhala
      at: 1/224
      for:
        - name
        - author
  review:
    status: model-labelled
