- id: al-muallaqat
  name:
    ar: المعلقات
    en: al-Mu'allaqat
    translit: al-Muʻallaqāt
  genres:
    - poetry
  prominence: 5
  aliases:
    popular-name:
      - المعلقات السبع
      - المعلقات العشر
      - السبع الطوال
      - القصائد السبع الطوال
    english-title:
      - The Seven Odes
      - The Seven Golden Odes of Pagan Arabia
    english-gloss:
      - The Hanging Odes
      - The Suspended Odes
      - The Hanging Poems
  translations:
    - language: fr
      title: Les Suspendues
    - language: tr
      title: Yedi Askı
  note: Odes by several pre-Islamic poets; tradition credits Hammad with collecting the first seven.
  review:
    status: model-labelled
