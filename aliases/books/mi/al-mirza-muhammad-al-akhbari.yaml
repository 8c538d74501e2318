- id: masadir-al-anwar
  name:
    ar: مصادر الأنوار في الاجتهاد والأخبار
    en: Masadir al-Anwar fi al-Ijtihad wa-l-Akhbar
    translit: Maṣādir al-anwār fī al-ijtihād wa-al-akhbār
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/362
      for:
        - name
        - author
    - work: idah
      at: 2/490
      for:
        - name
        - author
    - work: tdv
      at: mirza-muhammed-ahbari
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-burhan-fi-al-taklif-wa-al-bayan
  name:
    ar: البرهان في التكليف والبيان
    en: al-Burhan fi al-Taklif wa-l-Bayan
    translit: al-Burhān fī al-taklīf wa-al-bayān
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/362
      for:
        - name
        - author
    - work: idah
      at: 1/179
      for:
        - name
        - author
    - work: tdv
      at: mirza-muhammed-ahbari
      for:
        - name
        - author
  review:
    status: model-labelled
