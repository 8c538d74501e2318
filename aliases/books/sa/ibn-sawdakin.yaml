- id: lawaqih-al-asrar-wa-lawaih-al-anwar
  name:
    ar: لواقح الأسرار ولوائح الأنوار
    en: Lawaqih al-Asrar wa-Lawa'ih al-Anwar
    translit: Lawāqiḥ al-asrār wa-lawāʼiḥ al-anwār
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1566
      for:
        - name
        - author
    - work: hadiyya
      at: 1/212
      for:
        - name
        - author
    - work: kahhala
      at: 2/271
      for:
        - name
        - author
    - work: tdv
      at: ibn-sevdekin
      for:
        - name
        - author
  review:
    status: model-labelled
