- id: nur-al-absar
  name:
    ar: نور الأبصار في مناقب آل بيت النبي المختار
    en: Nur al-Absar fi Manaqib Al Bayt al-Nabi al-Mukhtar
    translit: Nūr al-abṣār fī manāqib Āl bayt al-Nabī al-mukhtār
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/483
      for:
        - name
        - author
    - work: idah
      at: 2/683
      for:
        - name
        - author
    - work: kahhala
      at: 13/53
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-mannan-bi-tafsir-gharib-jumal-al-quran
  name:
    ar: فتح المنان بتفسير غريب جمل القرآن
    en: Fath al-Mannan bi-Tafsir Gharib Jumal al-Qur'an
    translit: Fatḥ al-Mannān bi-tafsīr gharīb jumal al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: idah
      at: 2/174
      for:
        - name
        - author
    - work: kahhala
      at: 13/53
      for:
        - name
        - author
  review:
    status: model-labelled
