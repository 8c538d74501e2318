- id: sawt-al-nafir
  name:
    ar: صوت النفير في أعمال إسكندر الكبير
    en: Sawt al-Nafir fi A'mal Iskandar al-Kabir
    translit: Ṣawt al-nafīr fī aʻmāl Iskandar al-kabīr
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 1/29
      for:
        - name
        - author
  review:
    status: model-labelled
