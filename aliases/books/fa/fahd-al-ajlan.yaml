- id: marakat-al-nass
  name:
    ar: معركة النص
    en: Ma'rakat al-Nass
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 14435
      publisher: مركز البيان للبحوث والدراسات
      volumes: 2
  review:
    status: model-labelled
