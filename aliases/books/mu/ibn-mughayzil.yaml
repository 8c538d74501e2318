- id: al-kawakib-al-zahira
  name:
    ar: الكواكب الزاهرة في اجتماع الأولياء بسيد الدنيا والآخرة
    en: al-Kawakib al-Zahira fi Ijtima al-Awliya bi-Sayyid al-Dunya wa-l-Akhira
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 5/286
      for:
        - author
    - work: hadiyya
      at: 1/597
      for:
        - name
        - author
  review:
    status: model-labelled
