- id: kitab-fi-al-malikhuliya-li-ishaq-ibn-imran
  name:
    ar: كتاب في الماليخوليا لإسحاق بن عمران
    en: Kitab fi al-Malikhuliya li-Ishaq ibn Imran
    translit: Kitāb fī al-mālīkhūliyā li-Isḥāq ibn ʻImrān
  genres:
    - medicine
  prominence: 2
  sources:
    - work: tdv
      at: ishak-b-imran
      for:
        - name
        - author
  review:
    status: model-labelled
