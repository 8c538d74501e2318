- id: durrat-al-tanzil
  name:
    ar: درة التنزيل وغرة التأويل
    en: Durrat al-Tanzil
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - درة التنزيل
  editions:
    - shamela: 1340
      editor: محمد مصطفى آيدين
      publisher: جامعة أم القرى
      place: مكة المكرمة
      year: 1422/2001
  ids:
    openiti: 0420IbnCabdAllahKhatibIskafi.DurratTanzil
  sources:
    - work: kahhala
      at: 10/211
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lutf-al-tadbir
  name:
    ar: لطف التدبير
    en: Lutf al-Tadbir
    translit: Luṭf al-tadbīr
  genres:
    - governance
  prominence: 2
  ids:
    openiti: 0420IbnCabdAllahKhatibIskafi.LutfTadbir
  sources:
    - work: kashf
      at: 2/1555
      for:
        - name
        - author
    - work: hadiyya
      at: 2/64
      for:
        - name
        - author
    - work: kahhala
      at: 10/211
      for:
        - name
        - author
    - work: tdv
      at: iskafi-hatib
      for:
        - name
        - author
    - work: openiti
      at: 0420IbnCabdAllahKhatibIskafi.LutfTadbir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mabadi-al-lugha
  name:
    ar: مبادئ اللغة
    en: Mabadi al-Lugha
    translit: Mabādiʼ al-lughah
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: kashf
      at: 2/1579
      for:
        - name
        - author
    - work: hadiyya
      at: 2/64
      for:
        - name
        - author
    - work: kahhala
      at: 10/211
      for:
        - name
        - author
    - work: tdv
      at: iskafi-hatib
      for:
        - name
        - author
  review:
    status: model-labelled
