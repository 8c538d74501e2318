- id: adab-al-qada-ali-ibn-abd-allah-al-antaki
  name:
    ar: أدب القضاء لعلي بن عبد الله الأنطاكي
    en: Adab al-Qada li-Ali ibn Abd Allah al-Antaki
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 7/131
      for:
        - name
        - author
    - work: hadiyya
      at: 1/751
      for:
        - name
        - author
  review:
    status: model-labelled
