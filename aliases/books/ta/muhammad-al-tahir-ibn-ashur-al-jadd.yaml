- id: shifa-al-qalb-al-jarih
  name:
    ar: شفاء القلب الجريح في شرح بردة المديح
    en: Shifa al-Qalb al-Jarih fi Sharh Burdat al-Madih
    translit: Shifāʼ al-qalb al-jarīḥ fī sharḥ Burdat al-madīḥ
  genres:
    - poetry
  prominence: 2
  relations:
    commentary-on:
      - qasidat-al-burda
  sources:
    - work: hadiyya
      at: 2/378
      for:
        - name
        - author
    - work: idah
      at: 2/52
      for:
        - name
        - author
    - work: kahhala
      at: 10/101
      for:
        - name
        - author
    - work: tdv
      at: ibn-asur-muhammed-tahir--1868
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ghayth-al-ifriqi
  name:
    ar: الغيث الإفريقي
    en: al-Ghayth al-Ifriqi
    translit: al-Ghayth al-Ifrīqī
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/378
      for:
        - name
        - author
    - work: idah
      at: 2/151
      for:
        - name
        - author
    - work: tdv
      at: ibn-asur-muhammed-tahir--1868
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadiyyat-al-arib-ila-asdaq-habib
  name:
    ar: هدية الأريب إلى أصدق حبيب
    en: Hadiyyat al-Arib ila Asdaq Habib
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 10/101
      for:
        - name
        - author
    - work: hadiyya
      at: 2/378
      for:
        - name
        - author
  review:
    status: model-labelled
