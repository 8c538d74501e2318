- id: tahrim-al-ghiba-li-ibn-khamis-al-mawsili
  name:
    ar: تحريم الغيبة لابن خميس الموصلي
    en: Tahrim al-Ghiba li-Ibn Khamis al-Mawsili
    translit: Taḥrīm al-ghībah li-Ibn Khamīs al-Mawṣilī
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/359
      for:
        - name
        - author
    - work: hadiyya
      at: 1/313
      for:
        - name
        - author
    - work: kahhala
      at: 4/66
      for:
        - name
        - author
  review:
    status: model-labelled
