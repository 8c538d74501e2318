- id: al-iqd-al-talid
  name:
    ar: العقد التليد في اختصار الدر النضيد
    en: al-Iqd al-Talid
  genres:
    - piety
  prominence: 1
  aliases:
    popular-name:
      - المعيد في أدب المفيد والمستفيد
  editions:
    - shamela: 10016
      editor: مروان العطية
      publisher: مكتبة الثقافة الدينية
      year: 1424/2004
  relations:
    abridgement-of:
      - al-durr-al-nadid-fi-adab-al-mufid-wa-al-mustafid
  ids:
    openiti: 0981IbnMusaMuwaqqitDimashqi.CiqdTalid
  sources:
    - work: kahhala
      at: 5/69
      for:
        - author
    - work: zirikli
      at: العلموي
      for:
        - name
        - author
  review:
    status: model-labelled
