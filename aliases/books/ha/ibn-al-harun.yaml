- id: al-shir-wa-l-shuara-ibn-al-harun
  name:
    ar: الشعر والشعراء لابن الحرون
    en: al-Shi'r wa-l-Shu'ara li-Ibn al-Harun
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 8/252
      for:
        - name
        - author
    - work: hadiyya
      at: 2/57
      for:
        - name
        - author
  review:
    status: model-labelled
