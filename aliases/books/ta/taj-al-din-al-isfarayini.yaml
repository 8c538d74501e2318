- id: fatihat-al-irab
  name:
    ar: فاتحة الإعراب بإعراب الفاتحة
    en: Fatihat al-I'rab bi-I'rab al-Fatiha
    translit: Fātiḥat al-iʻrāb bi-iʻrāb al-Fātiḥah
  genres:
    - grammar
  prominence: 1
  sources:
    - work: idah
      at: 2/153
      for:
        - name
        - author
    - work: kahhala
      at: 11/180
      for:
        - name
        - author
  review:
    status: model-labelled
