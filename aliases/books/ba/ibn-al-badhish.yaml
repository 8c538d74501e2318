- id: al-iqna-fi-al-qiraat-al-sab
  name:
    ar: الإقناع في القراءات السبع
    en: al-Iqna fi al-Qira'at al-Sab
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 10017
      publisher: دار الصحابة للتراث
  ids:
    openiti: 0540IbnBadhish.IqnacFiQiraat
  sources:
    - work: kashf
      at: 1/140
      for:
        - name
        - author
    - work: hadiyya
      at: 1/84
      for:
        - name
        - author
    - work: kahhala
      at: 1/316
      for:
        - name
        - author
    - work: zirikli
      at: ابن الباذش
      for:
        - name
        - author
  review:
    status: model-labelled
