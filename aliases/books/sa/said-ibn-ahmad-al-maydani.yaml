- id: nahw-al-fuqaha-li-said-ibn-ahmad-al-maydani
  name:
    ar: نحو الفقهاء لسعيد بن أحمد الميداني
    en: Nahw al-Fuqaha li-Sa'id ibn Ahmad al-Maydani
    translit: Naḥw al-fuqahāʼ li-Saʻīd ibn Aḥmad al-Maydānī
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 2/1935
      for:
        - name
        - author
    - work: hadiyya
      at: 1/391
      for:
        - name
        - author
    - work: kahhala
      at: 4/219
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-asma-fi-al-asma
  name:
    ar: الأسمى في الأسماء
    en: al-Asma fi al-Asma
    translit: al-Asmá fī al-asmāʼ
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kashf
      at: 1/90
      for:
        - author
      says:
        name: الأسما في الأسما
    - work: hadiyya
      at: 1/391
      for:
        - author
      says:
        name: الأسماء في الأسماء في اللغة
    - work: kahhala
      at: 4/219
      for:
        - name
        - author
  review:
    status: model-labelled
