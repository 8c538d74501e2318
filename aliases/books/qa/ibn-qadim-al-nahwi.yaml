- id: al-kafi-fi-al-nahw-li-ibn-qadim-al-nahwi
  name:
    ar: الكافي في النحو لابن قادم النحوي
    en: al-Kafi fi al-Nahw li-Ibn Qadim al-Nahwi
    translit: al-Kāfī fī al-naḥw li-Ibn Qādim al-Naḥwī
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/15
      for:
        - name
        - author
    - work: idah
      at: 2/259
      for:
        - name
        - author
    - work: kahhala
      at: 11/135
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-al-hadith
  name:
    ar: غريب الحديث
    en: Gharib al-Hadith
    translit: Gharīb al-ḥadīth
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/15
      for:
        - name
        - author
    - work: idah
      at: 2/146
      for:
        - name
        - author
    - work: kahhala
      at: 11/135
      for:
        - name
        - author
  review:
    status: model-labelled
