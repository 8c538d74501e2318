- id: al-hikam-al-hafiziyya
  name:
    ar: الحكم الحفيظية
    en: al-Hikam al-Hafiziyya
    translit: al-Ḥikam al-Ḥafīẓīyah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/503
      for:
        - name
        - author
    - work: kahhala
      at: 5/90
      for:
        - name
        - author
  review:
    status: model-labelled
