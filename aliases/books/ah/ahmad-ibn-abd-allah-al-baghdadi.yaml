- id: uyun-akhbar-al-ayan-mimman-mada
  name:
    ar: عيون أخبار الأعيان ممن مضى في سالف العصور والأزمان
    en: Uyun Akhbar al-A'yan Mimman Mada fi Salif al-Usur wa-l-Azman
    translit: ʻUyūn akhbār al-aʻyān mimman maḍá fī sālif al-ʻuṣūr wa-al-azmān
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/165
      for:
        - name
        - author
    - work: kahhala
      at: 1/286
      for:
        - name
        - author
    - work: fihrist
      at: work_7483
      for:
        - name
        - author
  review:
    status: model-labelled
