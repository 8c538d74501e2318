- id: al-fath-al-mubin-fi-talkhis-kalam-al-faradiyyin
  name:
    ar: الفتح المبين في تلخيص كلام الفرضيين
    en: al-Fath al-Mubin fi Talkhis Kalam al-Faradiyyin
    translit: al-Fatḥ al-mubīn fī talkhīṣ kalām al-faraḍīyīn
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: kahhala
      at: 9/206
      for:
        - name
        - author
    - work: tdv
      at: satti-muhammed-b-hasan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bast-al-raha
  name:
    ar: بسط الراحة لتناول المساحة
    en: Bast al-Raha li-Tanawul al-Misaha
    translit: Basṭ al-rāḥah li-tanāwul al-misāḥah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 9/206
      for:
        - name
        - author
    - work: tdv
      at: satti-muhammed-b-hasan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sahaif-al-raid-fi-ilm-al-faraid
  name:
    ar: صحائف الرائض في علم الفرائض
    en: Saha'if al-Ra'id fi Ilm al-Fara'id
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 9/206
      for:
        - name
        - author
    - work: tdv
      at: satti-muhammed-b-hasan
      for:
        - name
        - author
  review:
    status: model-labelled
