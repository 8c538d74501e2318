- id: tadhkirat-al-shuara-wa-tabsirat-al-nuzama
  name:
    ar: تذكرة الشعراء وتبصرة النظماء
    en: Tadhkirat al-Shu'ara wa-Tabsirat al-Nuzama
    translit: Tadhkirat al-shuʻarāʼ wa-tabṣirat al-nuẓamāʼ
  language: ota
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 1/387
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 1/840
      for:
        - name
        - author
        - language
    - work: tdv
      at: latifi
      for:
        - name
        - author
    - work: fihrist
      at: work_9786
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: subhat-al-ushshaq
  name:
    ar: سبحة العشاق
    en: Subhat al-Ushshaq
    translit: Subḥat al-ʻushshāq
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/975
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 1/840
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
