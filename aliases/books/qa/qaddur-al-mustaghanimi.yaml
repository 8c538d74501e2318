- id: yaqutat-al-safa-fi-haqaiq-al-mustafa
  name:
    ar: ياقوتة الصفا في حقائق المصطفى
    en: Yaqutat al-Safa fi Haqa'iq al-Mustafa
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 8/129
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jala-al-ran-wa-tanwir-al-janan
  name:
    ar: جلاء الران وتنوير الجنان
    en: Jala al-Ran wa-Tanwir al-Janan
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 8/129
      for:
        - name
        - author
  review:
    status: model-labelled
