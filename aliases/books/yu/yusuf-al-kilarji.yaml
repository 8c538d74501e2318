- id: kanz-al-durar
  name:
    ar: كنز الدرر في أحوال منازل القمر
    en: Kanz al-Durar fi Ahwal Manazil al-Qamar
    translit: Kanz al-durar fī aḥwāl manāzil al-qamar
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/568
      for:
        - name
        - author
    - work: idah
      at: 2/385
      for:
        - name
        - author
    - work: kahhala
      at: 13/312
      for:
        - name
        - author
  review:
    status: model-labelled
