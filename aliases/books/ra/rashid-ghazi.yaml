- id: muntaha-al-manafi
  name:
    ar: منتهى المنافع في أنواع الصنائع
    en: Muntaha al-Manafi fi Anwa al-Sana'i
    translit: Muntahá al-manāfiʻ fī anwāʻ al-ṣanāʼiʻ
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/368
      for:
        - name
        - author
    - work: idah
      at: 2/574
      for:
        - name
        - author
    - work: kahhala
      at: 4/160
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-niqab-an-anwa-al-sharab
  name:
    ar: كشف النقاب عن أنواع الشراب
    en: Kashf al-Niqab an Anwa al-Sharab
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 4/160
      for:
        - name
        - author
    - work: idah
      at: 2/368
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nujum-al-mushriqat-fi-tadbir-al-maskunat
  name:
    ar: النجوم المشرقات في تدبير المسكونات
    en: al-Nujum al-Mushriqat fi Tadbir al-Maskunat
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 4/160
      for:
        - name
        - author
    - work: idah
      at: 2/628
      for:
        - name
        - author
  review:
    status: model-labelled
