- id: al-masalik-fi-al-khilafiyyat-bayna-al-mutakallimin-wa-al-hukama
  name:
    ar: المسالك في الخلافيات بين المتكلمين والحكماء
    en: al-Masalik fi al-Khilafiyyat bayna al-Mutakallimin wa-l-Hukama
    translit: al-Masālik fī al-khilāfīyāt bayna al-mutakallimīn wa-al-ḥukamāʼ
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/483
      for:
        - name
        - author
    - work: idah
      at: 2/473
      for:
        - name
        - author
    - work: kahhala
      at: 6/95
      for:
        - author
    - work: tdv
      at: mestcizade-abdullah-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
