- id: al-ihraz-fi-anwa-al-majaz
  name:
    ar: الإحراز في أنواع المجاز
    en: al-Ihraz fi Anwa al-Majaz
    translit: al-Iḥrāz fī anwāʻ al-majāz
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/180
      for:
        - name
        - author
    - work: idah
      at: 1/32
      for:
        - name
        - author
    - work: tdv
      at: sucai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulugh-al-arab-bi-sharh-qasida-min-kalam-al-arab
  name:
    ar: بلوغ الأرب بشرح قصيدة من كلام العرب
    en: Bulugh al-Arab bi-Sharh Qasida min Kalam al-Arab
    translit: Bulūgh al-arab bi-sharḥ qaṣīdah min kalām al-ʻArab
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/180
      for:
        - name
        - author
    - work: tdv
      at: sucai
      for:
        - name
        - author
  review:
    status: model-labelled
