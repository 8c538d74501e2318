- id: jannat-al-rida
  name:
    ar: جنة الرضا في التسليم لما قدر الله وقضى
    en: Jannat al-Rida fi al-Taslim li-ma Qaddara Allah wa-Qada
    translit: Jannat al-riḍā fī al-taslīm li-mā qaddara Allāh wa-qaḍá
  genres:
    - literature
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/200
      for:
        - author
    - work: idah
      at: 1/369
      for:
        - name
        - author
    - work: kahhala
      at: 11/293
      for:
        - name
        - author
    - work: tdv
      at: ibn-asim-ebu-yahya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-al-arid
  name:
    ar: الروض الأريض في تراجم ذوي السيوف والأقلام والقريض
    en: al-Rawd al-Arid fi Tarajim Dhawi al-Suyuf wa-l-Aqlam wa-l-Qarid
    translit: al-Rawḍ al-arīḍ fī tarājim dhawī al-suyūf wa-al-aqlām wa-al-qarīḍ
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/200
      for:
        - author
    - work: kahhala
      at: 11/293
      for:
        - name
        - author
    - work: tdv
      at: ibn-asim-ebu-yahya
      for:
        - name
        - author
  review:
    status: model-labelled
