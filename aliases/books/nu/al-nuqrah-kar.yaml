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
