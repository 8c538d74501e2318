- id: al-jilwa-li-arbab-al-khalwa
  name:
    ar: الجلوة لأرباب الخلوة;
    en: al-Jilwa li-Arbab al-Khalwa
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 3/245
      for:
        - name
        - author
    - work: hadiyya
      at: 1/281
      for:
        - name
        - author
    - work: idah
      at: 1/364
      for:
        - name
        - author
  review:
    status: model-labelled
