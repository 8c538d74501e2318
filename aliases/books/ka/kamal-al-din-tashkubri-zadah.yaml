- id: mawduat-al-ulum
  name:
    ar: موضوعات العلوم
    en: Mawdu'at al-Ulum
    translit: Mawḍūʻāt al-ʻulūm
  role: translator
  language: ota
  genres:
    - compendia
  prominence: 2
  sources:
    - work: tdv
      at: taskoprizade-kemaleddin-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
