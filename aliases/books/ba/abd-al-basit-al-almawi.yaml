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
  ids:
    openiti: 0981IbnMusaMuwaqqitDimashqi.CiqdTalid
  review:
    status: model-labelled
