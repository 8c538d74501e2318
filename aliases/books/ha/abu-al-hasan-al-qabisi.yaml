- id: al-munabbih-li-al-fatin
  name:
    ar: المنبه للفطن من غوائل الفتن
    en: al-Munabbih li-l-Fatin min Ghawa'il al-Fitan
    translit: al-Munabbih lil-faṭin min ghawāʼil al-fitan
  genres:
    - general
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/685
      for:
        - name
        - author
    - work: idah
      at: 2/566
      for:
        - name
        - author
    - work: kahhala
      at: 7/194
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-munqidh-min-shubah-al-tawil
  name:
    ar: المنقذ من شبه التأويل
    en: al-Munqidh min Shubah al-Ta'wil
    translit: al-Munqidh min shubah al-taʼwīl
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/685
      for:
        - name
        - author
    - work: idah
      at: 2/584
      for:
        - name
        - author
    - work: kahhala
      at: 7/194
      for:
        - name
        - author
  review:
    status: model-labelled
