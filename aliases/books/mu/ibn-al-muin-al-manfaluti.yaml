- id: al-tiraz-al-mudhhab-fi-al-kalam-ala-ahadith-al-muhadhdhab
  name:
    ar: الطراز المذهب في الكلام على أحاديث المهذب
    en: al-Tiraz al-Mudhhab fi al-Kalam ala Ahadith al-Muhadhdhab
    translit: al-Ṭirāz al-mudhhab fī al-kalām ʻalá aḥādīth al-Muhadhdhab
  genres:
    - takhrij
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/150
      for:
        - name
        - author
    - work: kahhala
      at: 10/261
      for:
        - name
        - author
  review:
    status: model-labelled
