- id: al-amwal-ibn-zanjawayh
  name:
    ar: الأموال
    en: al-Amwal
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 338
      editor: شاكر ذيب فياض
      publisher: مركز الملك فيصل للبحوث والدراسات الإسلامية
      year: 1406/1986
      volumes: 1
  ids:
    openiti: 0251IbnZanjawayh.Amwal
  sources:
    - work: hadiyya
      at: 1/339
      for:
        - name
        - author
    - work: kahhala
      at: 4/84
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-targhib-wa-al-tarhib-li-ibn-zanjawayh
  name:
    ar: الترغيب والترهيب لابن زنجويه
    en: al-Targhib wa-l-Tarhib li-Ibn Zanjawayh
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/339
      for:
        - name
        - author
    - work: kahhala
      at: 4/84
      for:
        - name
        - author
  review:
    status: model-labelled
