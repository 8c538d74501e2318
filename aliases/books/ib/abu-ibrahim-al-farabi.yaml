- id: diwan-al-adab
  name:
    ar: ديوان الأدب
    en: Diwan al-Adab
  genres:
    - dictionaries
  prominence: 2
  aliases:
    full-title:
      - معجم ديوان الأدب
  editions:
    - shamela: 9263
      editor: أحمد مختار عمر
      year: 1424/2003
      volumes: 4
  ids:
    openiti: 0350IbnIbrahimFarabi.MucjamDiwanAdab
  sources:
    - work: kashf
      at: 1/774
      for:
        - name
        - author
    - work: zirikli
      at: أبو إبراهيم الفارابي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-adab-al-katib-li-abi-ibrahim-al-farabi
  name:
    ar: شرح أدب الكاتب لأبي إبراهيم الفارابي
    en: Sharh Adab al-Katib li-Abi Ibrahim al-Farabi
  genres:
    - philology
  prominence: 2
  relations:
    commentary-on:
      - adab-al-katib
  sources:
    - work: hadiyya
      at: 1/199
      for:
        - name
        - author
    - work: kahhala
      at: 2/227
      for:
        - author
    - work: tdv
      at: farabi-ishak-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled
