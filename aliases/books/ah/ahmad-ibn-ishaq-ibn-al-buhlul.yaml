- id: al-dua-li-ahmad-ibn-ishaq-ibn-al-buhlul
  name:
    ar: الدعاء لأحمد بن إسحاق بن البهلول
    en: al-Du'a li-Ahmad ibn Ishaq ibn al-Buhlul
    translit: al-Duʻāʼ li-Aḥmad ibn Isḥāq ibn al-Buhlūl
  genres:
    - piety
  prominence: 1
  sources:
    - work: kashf
      at: 2/1417
      for:
        - name
        - author
    - work: hadiyya
      at: 1/58
      for:
        - name
        - author
    - work: kahhala
      at: 1/160
      for:
        - name
        - author
  review:
    status: model-labelled
