- id: al-sirat-al-mustaqim
  name:
    ar: الصراط المستقيم إلى مستحقي التقديم
    en: al-Sirat al-Mustaqim ila Mustahiqqi al-Taqdim
    translit: al-Ṣirāṭ al-mustaqīm ilá mustaḥiqqī al-taqdīm
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0877CaliNabatiCamili.SiratMustaqim
  sources:
    - work: hadiyya
      at: 1/736
      for:
        - author
    - work: kahhala
      at: 7/266
      for:
        - name
        - author
    - work: openiti
      at: 0877CaliNabatiCamili.SiratMustaqim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bab-al-maftuh-ila-ma-qila-fi-al-nafs-wa-al-ruh
  name:
    ar: الباب المفتوح إلى ما قيل في النفس والروح
    en: al-Bab al-Maftuh ila ma Qila fi al-Nafs wa-l-Ruh
    translit: al-Bāb al-maftūḥ ilá mā qīla fī al-nafs wa-al-rūḥ
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/735
      for:
        - name
        - author
    - work: kahhala
      at: 7/266
      for:
        - author
      says:
        name: الباب المفتوح إلى ما قيل في الروح
  review:
    status: model-labelled

- id: zubdat-al-bayan-ali-ibn-yunus-al-bayadi
  name:
    ar: زبدة البيان لعلي بن يونس البياضي
    en: Zubdat al-Bayan li-Ali ibn Yunus al-Bayadi
  genres:
    - tafsir
  prominence: 1
  relations:
    abridgement-of:
      - majma-al-bayan
  sources:
    - work: kahhala
      at: 7/266
      for:
        - name
        - author
    - work: idah
      at: 1/609
      for:
        - name
        - author
  review:
    status: model-labelled
