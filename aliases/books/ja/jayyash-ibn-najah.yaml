- id: al-mufid-fi-akhbar-zabid-li-jayyash-ibn-najah
  name:
    ar: المفيد في أخبار زبيد لجياش بن نجاح
    en: al-Mufid fi Akhbar Zabid li-Jayyash ibn Najah
    translit: al-Mufīd fī akhbār Zabīd li-Jayyāsh ibn Najāḥ
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1777
      for:
        - name
        - author
    - work: hadiyya
      at: 1/259
      for:
        - name
        - author
    - work: kahhala
      at: 3/172
      for:
        - name
        - author
  review:
    status: model-labelled
