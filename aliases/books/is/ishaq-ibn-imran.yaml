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

- id: nuzhat-al-nafs
  name:
    ar: نزهة النفس
    en: Nuzhat al-Nafs
    translit: Nuzhat al-nafs
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 2/1949
      for:
        - name
        - author
    - work: hadiyya
      at: 1/198
      for:
        - name
        - author
  review:
    status: model-labelled
