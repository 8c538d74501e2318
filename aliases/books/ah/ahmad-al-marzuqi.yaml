- id: aqidat-al-awamm
  name:
    ar: عقيدة العوام
    en: Aqidat al-Awamm
    translit: ʻAqīdat al-ʻawāmm
  genres:
    - creed
  prominence: 3
  aliases:
    english-gloss:
      - The Creed of the Common People
  sources:
    - work: hadiyya
      at: 1/188
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulugh-al-maram-li-bayan-alfaz-mawlid-sayyid-al-anam
  name:
    ar: بلوغ المرام لبيان ألفاظ مولد سيد الأنام
    en: Bulugh al-Maram li-Bayan Alfaz Mawlid Sayyid al-Anam
    translit: Bulūgh al-marām li-bayān alfāẓ mawlid sayyid al-anām
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/188
      for:
        - name
        - author
    - work: idah
      at: 1/197
      for:
        - name
        - author
    - work: kahhala
      at: 2/102
      for:
        - name
        - author
  review:
    status: model-labelled
