- id: al-muin-ala-muqtada-al-din
  name:
    ar: المعين على مقتضى الدين
    en: al-Mu'in ala Muqtada al-Din
    translit: al-Muʻīn ʻalá muqtaḍá al-dīn
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/73
      for:
        - name
        - author
    - work: idah
      at: 2/518
      for:
        - name
        - author
    - work: kahhala
      at: 10/256
      for:
        - name
        - author
  review:
    status: model-labelled
