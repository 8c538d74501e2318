- id: miftah-al-albab
  name:
    ar: مفتاح الألباب لعلم الإعراب
    en: Miftah al-Albab li-Ilm al-I'rab
    translit: Miftāḥ al-albāb li-ʻilm al-iʻrāb
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 2/1759
      for:
        - name
        - author
    - work: hadiyya
      at: 2/527
      for:
        - name
        - author
    - work: kahhala
      at: 13/221
      for:
        - name
        - author
  review:
    status: model-labelled
