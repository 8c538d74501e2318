- id: sharh-qasidat-al-burda-li-laali-ahmad-chalabi
  name:
    ar: شرح قصيدة البردة للآلي أحمد چلبي
    en: Sharh Qasidat al-Burda li-La'ali Ahmad Chalabi
    translit: Sharḥ Qaṣīdat al-Burdah li-Laʼālī Aḥmad Chalabī
  language: ota
  genres:
    - poetry
  prominence: 2
  relations:
    commentary-on:
      - qasidat-al-burda
  sources:
    - work: hadiyya
      at: 1/145
      for:
        - name
        - author
    - work: tdv
      at: leali-ahmed-celebi
      for:
        - name
        - author
    - work: fihrist
      at: work_7786
      for:
        - name
        - author
  review:
    status: model-labelled
