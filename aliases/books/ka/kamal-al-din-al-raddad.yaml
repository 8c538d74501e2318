- id: al-kawkab-al-waqqad
  name:
    ar: الكوكب الوقاد في شرح الإرشاد
    en: al-Kawkab al-Waqqad fi Sharh al-Irshad
    translit: al-Kawkab al-waqqād fī sharḥ al-Irshād
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-irshad-li-ibn-al-muqri-al-yamani
  sources:
    - work: hadiyya
      at: 2/481
      for:
        - name
        - author
    - work: idah
      at: 2/395
      for:
        - name
        - author
    - work: kahhala
      at: 13/39
      for:
        - name
        - author
  review:
    status: model-labelled
