- id: khulasat-al-ikhtisas
  name:
    ar: خلاصة الاختصاص في معرفة القوى والخواص
    en: Khulasat al-Ikhtisas fi Ma'rifat al-Quwa wa-l-Khawass
    translit: Khulāṣat al-ikhtiṣāṣ fī maʻrifat al-quwá wa-al-khawāṣṣ
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: idah
      at: 1/432
      for:
        - name
        - author
    - work: kahhala
      at: 8/215
      for:
        - name
        - author
    - work: tdv
      at: ibnur-rakkam
      for:
        - name
        - author
    - work: fihrist
      at: work_7551
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zij-al-shamil
  name:
    ar: الزيج الشامل في تهذيب الكامل
    en: al-Zij al-Shamil fi Tahdhib al-Kamil
    translit: al-Zīj al-shāmil fī tahdhīb al-Kāmil
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: ibnur-rakkam
      for:
        - name
        - author
  review:
    status: model-labelled
