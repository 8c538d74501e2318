- id: bayan-ghurbat-al-islam
  name:
    ar: بيان غربة الإسلام
    en: Bayan Ghurbat al-Islam
    translit: Bayān ghurbat al-Islām
  genres:
    - sufism
  prominence: 2
  ids:
    openiti: 0917CaliIbnMaymun.BayanGhurbatIslam
  sources:
    - work: kashf
      at: 1/261
      for:
        - name
        - author
    - work: hadiyya
      at: 1/741
      for:
        - name
        - author
    - work: kahhala
      at: 7/251
      for:
        - name
        - author
    - work: tdv
      at: ali-b-meymun
      for:
        - name
        - author
    - work: openiti
      at: 0917CaliIbnMaymun.BayanGhurbatIslam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawahib-al-rahman
  name:
    ar: مواهب الرحمن في كشف عورة الشيطان
    en: Mawahib al-Rahman fi Kashf Awrat al-Shaytan
    translit: Mawāhib al-Raḥmān fī kashf ʻawrat al-Shayṭān
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1895
      for:
        - name
        - author
    - work: hadiyya
      at: 1/741
      for:
        - name
        - author
    - work: tdv
      at: ali-b-meymun
      for:
        - name
        - author
  review:
    status: model-labelled
