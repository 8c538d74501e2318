- id: mufarrih-al-nafs-li-majd-al-din-ibn-sahnun
  name:
    ar: مفرح النفس لمجد الدين ابن سحنون
    en: Mufarrih al-Nafs li-Majd al-Din Ibn Sahnun
    translit: Mufarriḥ al-nafs li-Majd al-Dīn Ibn Saḥnūn
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kashf
      at: 2/1772
      for:
        - name
        - author
    - work: hadiyya
      at: 1/638
      for:
        - name
        - author
    - work: kahhala
      at: 6/219
      for:
        - name
        - author
  review:
    status: model-labelled
