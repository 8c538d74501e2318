- id: yusuf-wa-zulaykha-dhihni-al-baghdadi
  name:
    ar: يوسف وزليخا لذهني البغدادي
    en: Yusuf wa-Zulaykha li-Dhihni al-Baghdadi
  language: ota
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 5/84
      for:
        - name
        - author
    - work: hadiyya
      at: 1/500
      for:
        - name
        - author
    - work: kashf
      at: 2/2054
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
