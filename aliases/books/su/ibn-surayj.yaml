- id: al-wadai-li-mansus-al-sharai
  name:
    ar: الودائع لمنصوص الشرائع
    en: al-Wada'i li-Mansus al-Shara'i
    translit: al-Wadāʼiʻ li-manṣūṣ al-sharāʼiʻ
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/2005
      for:
        - name
        - author
    - work: hadiyya
      at: 1/57
      for:
        - name
        - author
    - work: tdv
      at: ibn-sureyc-ebul-abbas
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-furuq-ibn-surayj
  name:
    ar: الفروق لابن سريج
    en: al-Furuq li-Ibn Surayj
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/57
      for:
        - name
        - author
    - work: kashf
      at: 2/1257
      for:
        - name
        - author
  review:
    status: model-labelled
