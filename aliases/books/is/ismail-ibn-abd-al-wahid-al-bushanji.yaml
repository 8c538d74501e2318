- id: al-mustadrak-li-ismail-ibn-abd-al-wahid-al-bushanji
  name:
    ar: المستدرك لإسماعيل بن عبد الواحد البوشنجي
    en: al-Mustadrak li-Isma'il ibn Abd al-Wahid al-Bushanji
    translit: al-Mustadrak li-Ismāʻīl ibn ʻAbd al-Wāḥid al-Būshanjī
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1673
      for:
        - name
        - author
    - work: kahhala
      at: 2/278
      for:
        - name
        - author
  review:
    status: model-labelled
