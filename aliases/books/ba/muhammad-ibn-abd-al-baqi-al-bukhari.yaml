- id: al-tiraz-al-manqush
  name:
    ar: الطراز المنقوش في محاسن الحبوش
    en: al-Tiraz al-Manqush fi Mahasin al-Hubush
    translit: al-Ṭirāz al-manqūsh fī maḥāsin al-Ḥubūsh
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 2/1109
      for:
        - name
        - author
    - work: hadiyya
      at: 2/256
      for:
        - name
        - author
    - work: kahhala
      at: 10/123
      for:
        - author
    - work: fihrist
      at: work_936
      for:
        - name
        - author
  review:
    status: model-labelled
