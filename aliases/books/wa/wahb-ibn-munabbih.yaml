- id: al-israiliyyat-li-wahb-ibn-munabbih
  name:
    ar: الإسرائيليات لوهب بن منبه
    en: al-Isra'iliyyat li-Wahb ibn Munabbih
    translit: al-Isrāʼīlīyāt li-Wahb ibn Munabbih
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1390
      for:
        - name
        - author
    - work: hadiyya
      at: 2/501
      for:
        - name
        - author
    - work: kahhala
      at: 13/174
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maghazi-rasul-allah-li-wahb-ibn-munabbih
  name:
    ar: مغازي رسول الله لوهب بن منبه
    en: Maghazi Rasul Allah li-Wahb ibn Munabbih
    translit: Maghāzī Rasūl Allāh li-Wahb ibn Munabbih
  genres:
    - sira
  prominence: 2
  sources:
    - work: tdv
      at: vehb-b-munebbih
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qisas-al-anbiya-wahb-ibn-munabbih
  name:
    ar: قصص الأنبياء لوهب بن منبه
    en: Qisas al-Anbiya li-Wahb ibn Munabbih
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 13/174
      for:
        - name
        - author
  review:
    status: model-labelled
