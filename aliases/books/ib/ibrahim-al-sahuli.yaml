- id: al-tiraz-al-mudhhab-fi-isnad-al-madhhab
  name:
    ar: الطراز المذهب في إسناد المذهب
    en: al-Tiraz al-Mudhhab fi Isnad al-Madhhab
  genres:
    - bibliography
  prominence: 1
  sources:
    - work: kahhala
      at: 1/127
      for:
        - name
        - author
    - work: hadiyya
      at: 1/32
      for:
        - name
        - author
    - work: idah
      at: 2/82
      for:
        - name
        - author
  review:
    status: model-labelled
