- id: zij-al-safaih
  name:
    ar: زيج الصفائح
    en: Zij al-Safa'ih
    translit: Zīj al-ṣafāʼiḥ
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/26
      for:
        - name
        - author
    - work: kahhala
      at: 9/239
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masail-al-adadiyya-abu-jafar-al-khazin
  name:
    ar: المسائل العددية لأبي جعفر الخازن
    en: al-Masa'il al-Adadiyya li-Abi Ja'far al-Khazin
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 9/189
      for:
        - name
        - author
    - work: hadiyya
      at: 2/26
      for:
        - name
        - author
  review:
    status: model-labelled
