- id: al-wajiz-fi-asbab-wa-nataij-qatl-uthman
  name:
    ar: الوجيز في أسباب ونتائج قتل عثمان
    en: al-Wajiz fi Asbab wa-Nata'ij Qatl Uthman
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 2034
  review:
    status: model-labelled
