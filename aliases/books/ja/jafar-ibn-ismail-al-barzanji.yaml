- id: al-kawkab-al-anwar
  name:
    ar: الكوكب الأنور على عقد الجوهر في مولد النبي الأزهر
    en: al-Kawkab al-Anwar ala Iqd al-Jawhar fi Mawlid al-Nabi al-Azhar
    translit: al-Kawkab al-anwar ʻalá ʻIqd al-jawhar fī mawlid al-Nabī al-azhar
  genres:
    - sira
  prominence: 1
  relations:
    commentary-on:
      - mawlid-al-barzanji
  sources:
    - work: hadiyya
      at: 1/257
      for:
        - name
        - author
    - work: idah
      at: 2/393
      for:
        - name
        - author
    - work: kahhala
      at: 3/134
      for:
        - name
        - author
  review:
    status: model-labelled
