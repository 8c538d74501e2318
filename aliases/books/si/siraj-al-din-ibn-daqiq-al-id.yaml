- id: al-mughni-li-siraj-al-din-ibn-daqiq-al-id
  name:
    ar: المغني لسراج الدين ابن دقيق العيد
    en: al-Mughni li-Siraj al-Din Ibn Daqiq al-Id
    translit: al-Mughnī li-Sirāj al-Dīn Ibn Daqīq al-ʻĪd
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1747
      for:
        - name
        - author
    - work: hadiyya
      at: 2/479
      for:
        - name
        - author
    - work: kahhala
      at: 13/43
      for:
        - name
        - author
  review:
    status: model-labelled
