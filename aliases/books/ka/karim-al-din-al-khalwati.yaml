- id: radd-al-mutawaqqif
  name:
    ar: رد المتوقف بلا محالة في الابتداء بالذكر بالجلالة
    en: Radd al-Mutawaqqif bi-la Mahala fi al-Ibtida bi-l-Dhikr bi-l-Jalala
    translit: Radd al-mutawaqqif bi-lā maḥālah fī al-ibtidāʼ bi-al-dhikr bi-al-jalālah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/255
      for:
        - name
        - author
    - work: idah
      at: 1/556
      for:
        - name
        - author
    - work: kahhala
      at: 9/4
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tiraz-al-dhahabi-ala-abyat-ibn-arabi
  name:
    ar: الطراز الذهبي على أبيات ابن عربي
    en: al-Tiraz al-Dhahabi ala Abyat Ibn Arabi
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 9/4
      for:
        - name
        - author
    - work: hadiyya
      at: 2/255
      for:
        - name
        - author
    - work: idah
      at: 2/81
      for:
        - name
        - author
  review:
    status: model-labelled
