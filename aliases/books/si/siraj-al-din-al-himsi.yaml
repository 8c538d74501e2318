- id: sutur-al-ilam
  name:
    ar: سطور الإعلام في مباني الإيمان والإسلام
    en: Sutur al-I'lam fi Mabani al-Iman wa-l-Islam
    translit: Suṭūr al-iʻlām fī mabānī al-īmān wa-al-Islām
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/793
      for:
        - name
        - author
    - work: idah
      at: 2/14
      for:
        - name
        - author
    - work: kahhala
      at: 8/4
      for:
        - name
        - author
    - work: fihrist
      at: work_3515
      for:
        - name
        - author
  review:
    status: model-labelled
