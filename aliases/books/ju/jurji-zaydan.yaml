- id: tarikh-al-tamaddun-al-islami
  name:
    ar: تاريخ التمدن الإسلامي
    en: Tarikh al-Tamaddun al-Islami
    translit: Tārīkh al-tamaddun al-Islāmī
  genres:
    - history
  prominence: 3
  aliases:
    english-title:
      - Umayyads and Abbasids
    english-gloss:
      - History of Islamic Civilization
  translations:
    - language: tr
      title: İslâm Medeniyeti Tarihi
  ids:
    openiti: 1331JurjiZaydan.TarikhTamaddunIslami
  sources:
    - work: kahhala
      at: 3/125
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-adab-al-lugha-al-arabiyya
  name:
    ar: تاريخ آداب اللغة العربية
    en: Tarikh Adab al-Lugha al-Arabiyya
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 3/125
      for:
        - name
        - author
  review:
    status: model-labelled
