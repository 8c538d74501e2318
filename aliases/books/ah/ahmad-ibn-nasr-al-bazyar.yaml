- id: tahdhib-al-balagha
  name:
    ar: تهذيب البلاغة
    en: Tahdhib al-Balagha
    translit: Tahdhīb al-balāghah
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kashf
      at: 1/514
      for:
        - name
        - author
    - work: hadiyya
      at: 1/64
      for:
        - name
        - author
    - work: kahhala
      at: 2/194
      for:
        - name
        - author
  review:
    status: model-labelled
