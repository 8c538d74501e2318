- id: arafat-al-ashiqin-wa-arasat-al-arifin
  name:
    ar: عرفات العاشقين وعرصات العارفين
    en: Arafat al-Ashiqin wa-Arasat al-Arifin
    translit: ʻArafāt al-ʻāshiqīn wa-ʻaraṣāt al-ʻārifīn
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: taki-i-evhadi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kabah-i-irfan
  name:
    ar: كعبه عرفان
    en: Ka'bah-i Irfan
    translit: Kaʻbah-i ʻirfān
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: taki-i-evhadi
      for:
        - name
        - author
  review:
    status: model-labelled
