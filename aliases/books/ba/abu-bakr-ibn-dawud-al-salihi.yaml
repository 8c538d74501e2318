- id: adab-al-murid-wa-l-murad
  name:
    ar: أدب المريد والمراد
    en: Adab al-Murid wa-l-Murad
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 3/61
      for:
        - name
        - author
    - work: hadiyya
      at: 1/236
      for:
        - name
        - author
    - work: idah
      at: 1/51
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-muntaqa-al-marfu
  name:
    ar: الدر المنتقى المرفوع في أوراد اليوم والليلة والأسبوع
    en: al-Durr al-Muntaqa al-Marfu fi Awrad al-Yawm wa-l-Layla wa-l-Usbu
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/236
      for:
        - name
        - author
    - work: kashf
      at: 1/733
      for:
        - name
        - author
  review:
    status: model-labelled
