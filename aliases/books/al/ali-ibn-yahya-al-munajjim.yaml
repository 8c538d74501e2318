- id: akhbar-ishaq-ibn-ibrahim-al-mawsili
  name:
    ar: أخبار إسحاق بن إبراهيم الموصلي
    en: Akhbar Ishaq ibn Ibrahim al-Mawsili
    translit: Akhbār Isḥāq ibn Ibrāhīm al-Mawṣilī
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/674
      for:
        - name
        - author
    - work: kahhala
      at: 7/261
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shuara-al-qudama-wa-al-islamiyyin
  name:
    ar: الشعراء القدماء والإسلاميين
    en: al-Shu'ara al-Qudama wa-l-Islamiyyin
    translit: al-Shuʻarāʼ al-qudamāʼ wa-al-Islāmīyīn
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/674
      for:
        - author
      says:
        name: كتاب الشعراء القدماء الاسلامية
    - work: kahhala
      at: 7/261
      for:
        - name
        - author
  review:
    status: model-labelled
