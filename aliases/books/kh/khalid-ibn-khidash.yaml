- id: al-azariqa-wa-hurub-al-muhallab
  name:
    ar: الأزارقة وحروب المهلب
    en: al-Azariqa wa-Hurub al-Muhallab
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 4/96
      for:
        - name
        - author
    - work: hadiyya
      at: 1/343
      for:
        - name
        - author
  review:
    status: model-labelled
