- id: sharh-qasidat-al-busti-li-al-nuqrah-kar
  name:
    ar: شرح قصيدة البستي للنقره كار
    en: Sharh Qasidat al-Busti li-l-Nuqrah Kar
    translit: Sharḥ Qaṣīdat al-Bustī lil-Nuqrah Kār
  genres:
    - poetry
  prominence: 2
  relations:
    commentary-on:
      - unwan-al-hikam
  sources:
    - work: hadiyya
      at: 1/467
      for:
        - name
        - author
    - work: tdv
      at: nukrekar
      for:
        - name
        - author
    - work: fihrist
      at: work_104
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-lubb-al-lubab-fi-ilm-al-irab-al-nuqrah-kar
  name:
    ar: شرح لب اللباب في علم الإعراب للنقره كار
    en: Sharh Lubb al-Lubab fi Ilm al-I'rab li-l-Nuqrah Kar
  genres:
    - grammar
  prominence: 1
  sources:
    - work: fihrist
      at: work_9799
      for:
        - name
        - author
    - work: tdv
      at: nukrekar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-tashil-al-nuqrah-kar
  name:
    ar: شرح التسهيل للنقره كار
    en: Sharh al-Tashil li-l-Nuqrah Kar
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - tashil-al-fawaid
  sources:
    - work: kahhala
      at: 6/108
      for:
        - name
        - author
    - work: tdv
      at: nukrekar
      for:
        - name
        - author
  review:
    status: model-labelled
