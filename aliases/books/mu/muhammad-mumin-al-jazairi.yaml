- id: khizanat-al-khayal
  name:
    ar: خزانة الخيال
    en: Khizanat al-Khayal
    translit: Khizānat al-khayāl
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/310
      for:
        - name
        - author
    - work: idah
      at: 1/428
      for:
        - name
        - author
    - work: kahhala
      at: 12/69
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqamat-al-arifin
  name:
    ar: مقامات العارفين في شرح منازل السائرين
    en: Maqamat al-Arifin fi Sharh Manazil al-Sa'irin
    translit: Maqāmāt al-ʻārifīn fī sharḥ Manāzil al-sāʼirīn
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - manazil-al-sairin
  sources:
    - work: hadiyya
      at: 2/310
      for:
        - name
        - author
    - work: idah
      at: 2/536
      for:
        - name
        - author
    - work: kahhala
      at: 12/69
      for:
        - name
        - author
  review:
    status: model-labelled
