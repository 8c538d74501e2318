- id: idah-asrar-ulum-al-muqarrabin
  name:
    ar: إيضاح أسرار علوم المقربين
    en: Idah Asrar Ulum al-Muqarrabin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 10/220
      for:
        - name
        - author
  review:
    status: model-labelled
