- id: anwar-al-darari
  name:
    ar: أنوار الدراري في مكررات البخاري
    en: Anwar al-Darari fi Mukarrarat al-Bukhari
    translit: Anwār al-darārī fī mukarrarāt al-Bukhārī
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/192
      for:
        - name
        - author
    - work: idah
      at: 1/143
      for:
        - name
        - author
    - work: kahhala
      at: 8/317
      for:
        - name
        - author
    - work: tdv
      at: ibn-merzuk-el-hafid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ightinam-al-fursa
  name:
    ar: اغتنام الفرصة في محادثة عالم قفصة
    en: Ightinam al-Fursa fi Muhadathat Alim Qafsa
    translit: Ightinām al-furṣah fī muḥādathat ʻālim Qafṣah
  genres:
    - fatwas
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/192
      for:
        - name
        - author
    - work: idah
      at: 1/106
      for:
        - name
        - author
    - work: tdv
      at: ibn-merzuk-el-hafid
      for:
        - name
        - author
  review:
    status: model-labelled
