- id: tahdhib-al-shamail
  name:
    ar: تهذيب الشمائل
    en: Tahdhib al-Shama'il
    translit: Tahdhīb al-Shamāʼil
  genres:
    - sira
  prominence: 2
  sources:
    - work: tdv
      at: molla-arap
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqasid-fi-fadail-al-masajid
  name:
    ar: المقاصد في فضائل المساجد
    en: al-Maqasid fi Fada'il al-Masajid
    translit: al-Maqāṣid fī faḍāʼil al-masājid
  genres:
    - piety
  prominence: 2
  sources:
    - work: tdv
      at: molla-arap
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sadad-fi-fadail-al-jihad
  name:
    ar: السداد في فضائل الجهاد
    en: al-Sadad fi Fada'il al-Jihad
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/234
      for:
        - name
        - author
    - work: tdv
      at: molla-arap
      for:
        - name
        - author
  review:
    status: model-labelled
