- id: futuh-al-buldan
  name:
    ar: فتوح البلدان
    en: Futuh al-Buldan
    translit: Futūḥ al-buldān
  genres:
    - history
  prominence: 4
  aliases:
    english-title:
      - The Origins of the Islamic State
      - History of the Arab Invasions
    english-gloss:
      - The Conquests of the Lands
      - The Conquest of the Countries
      - Liber Expugnationis Regionum
  editions:
    - shamela: 12221
  ids:
    openiti: 0279Baladhuri.FutuhBuldan
  review:
    status: model-labelled

- id: ansab-al-ashraf
  name:
    ar: أنساب الأشراف
    en: Ansab al-Ashraf
    translit: Ansāb al-ashrāf
  genres:
    - history
    - genealogy
  prominence: 3
  aliases:
    full-title:
      - جمل من أنساب الأشراف
    english-gloss:
      - Genealogies of the Nobles
      - Lineages of the Nobles
      - Genealogies of the Notables
  editions:
    - shamela: 9773
      editor: سهيل زكار ورياض الزركلي
      publisher: دار الفكر
      canonical: true
      reason: The complete text; the other row is the first volume only.
    - shamela: 1379
      editor: محمد حميد الله
  ids:
    openiti: 0279Baladhuri.AnsabAshraf
  review:
    status: model-labelled
