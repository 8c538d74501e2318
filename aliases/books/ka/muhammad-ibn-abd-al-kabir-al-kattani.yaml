- id: al-lamahat-al-qudsiyya
  name:
    ar: اللمحات القدسية في متعلقات الروح بالكلية
    en: al-Lamahat al-Qudsiyya fi Muta'alliqat al-Ruh bi-l-Kulliyya
    translit: al-Lamaḥāt al-qudsīyah fī mutaʻalliqāt al-rūḥ bi-al-kullīyah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 10/185
      for:
        - name
        - author
  review:
    status: model-labelled
