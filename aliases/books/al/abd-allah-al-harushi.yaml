- id: kunuz-al-asrar
  name:
    ar: كنوز الأسرار في الصلاة على النبي المختار
    en: Kunuz al-Asrar fi al-Salat ala al-Nabi al-Mukhtar
    translit: Kunūz al-asrār fī al-ṣalāh ʻalá al-Nabī al-mukhtār
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/484
      for:
        - name
        - author
    - work: idah
      at: 2/388
      for:
        - name
        - author
    - work: kahhala
      at: 6/118
      for:
        - name
        - author
  review:
    status: model-labelled
