- id: al-tarikh-li-harun-ibn-hatim-al-tamimi
  name:
    ar: التاريخ لهارون بن حاتم التميمي
    en: al-Tarikh li-Harun ibn Hatim al-Tamimi
    translit: al-Tārīkh li-Hārūn ibn Ḥātim al-Tamīmī
  genres:
    - history
  prominence: 1
  ids:
    openiti: 0249AbuBishrTamimi.Tarikh
  sources:
    - work: openiti
      at: 0249AbuBishrTamimi.Tarikh
      for:
        - name
        - author
  review:
    status: model-labelled
