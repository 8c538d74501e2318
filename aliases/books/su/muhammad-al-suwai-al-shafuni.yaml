- id: al-jawahir-al-maknuna-fi-fadail-dimashq-wa-jabal-qasiyun
  name:
    ar: الجواهر المكنونة في فضائل دمشق وجبل قاسيون
    en: al-Jawahir al-Maknuna fi Fada'il Dimashq wa-Jabal Qasiyun
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 12/72
      for:
        - name
        - author
    - work: hadiyya
      at: 2/281
      for:
        - author
  review:
    status: model-labelled
