- id: al-sayf-al-batir
  name:
    ar: السيف الباتر لرقاب الشيعة والرافضة الكوافر
    en: al-Sayf al-Batir li-Riqab al-Shi'a wa-l-Rafida al-Kawafir
  genres:
    - sects
  prominence: 1
  sources:
    - work: kahhala
      at: 7/32
      for:
        - name
        - author
    - work: hadiyya
      at: 1/754
      for:
        - name
        - author
    - work: idah
      at: 2/35
      for:
        - name
        - author
  review:
    status: model-labelled
