- id: al-hirz-al-muadd
  name:
    ar: الحرز المعد لمن فقد الولد
    en: al-Hirz al-Mu'add li-man Faqada al-Walad
    translit: al-Ḥirz al-muʻadd li-man faqada al-walad
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/588
      for:
        - name
        - author
    - work: idah
      at: 1/400
      for:
        - name
        - author
  review:
    status: model-labelled
