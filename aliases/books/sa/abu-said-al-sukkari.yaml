- id: al-abyat-al-saira-li-al-sukkari
  name:
    ar: الأبيات السائرة للسكري
    en: al-Abyat al-Sa'ira li-l-Sukkari
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 1/5
      for:
        - name
        - author
    - work: hadiyya
      at: 1/267
      for:
        - name
        - author
    - work: kahhala
      at: 3/219
      for:
        - name
        - author
  review:
    status: model-labelled
