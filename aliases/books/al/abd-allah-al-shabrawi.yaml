- id: manaih-al-altaf
  name:
    ar: منائح الألطاف في مدائح الأشراف
    en: Mana'ih al-Altaf fi Mada'ih al-Ashraf
    translit: Manāʼiḥ al-alṭāf fī madāʼiḥ al-ashrāf
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/483
      for:
        - name
        - author
    - work: tdv
      at: sebravi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: unwan-al-bayan-wa-bustan-al-adhhan
  name:
    ar: عنوان البيان وبستان الأذهان
    en: Unwan al-Bayan wa-Bustan al-Adhhan
    translit: ʻUnwān al-bayān wa-bustān al-adhhān
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/483
      for:
        - name
        - author
    - work: idah
      at: 2/127
      for:
        - name
        - author
    - work: kahhala
      at: 6/124
      for:
        - name
        - author
  review:
    status: model-labelled
