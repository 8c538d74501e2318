- id: al-qadaya-al-ijtimaiyya-al-kubra
  name:
    ar: القضايا الاجتماعية الكبرى في العالم العربي
    en: al-Qadaya al-Ijtima'iyya al-Kubra fi al-Alam al-Arabi
  genres:
    - governance
  prominence: 1
  sources:
    - work: kahhala
      at: 5/141
      for:
        - name
        - author
  review:
    status: model-labelled
