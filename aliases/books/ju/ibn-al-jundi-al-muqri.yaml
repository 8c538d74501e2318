- id: al-jawhar-al-nadid-fi-sharh-al-qasid
  name:
    ar: الجوهر النضيد في شرح القصيد
    en: al-Jawhar al-Nadid fi Sharh al-Qasid
    translit: al-Jawhar al-naḍīd fī sharḥ al-Qaṣīd
  genres:
    - recitation
  prominence: 2
  relations:
    commentary-on:
      - al-shatibiyya
  sources:
    - work: hadiyya
      at: 1/466
      for:
        - name
        - author
    - work: kahhala
      at: 6/36
      for:
        - name
        - author
    - work: tdv
      at: ibnul-cundi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bustan-fi-al-qiraat-al-thalath-ashra
  name:
    ar: البستان في القراءات الثلاث عشرة
    en: al-Bustan fi al-Qira'at al-Thalath Ashra
    translit: al-Bustān fī al-qirāʼāt al-thalāth ʻashrah
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 1/244
      for:
        - name
        - author
    - work: hadiyya
      at: 1/466
      for:
        - author
    - work: kahhala
      at: 6/36
      for:
        - name
        - author
  review:
    status: model-labelled
