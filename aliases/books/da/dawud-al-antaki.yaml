- id: tadhkirat-dawud
  name:
    ar: تذكرة أولي الألباب والجامع للعجب العجاب
    en: Tadhkirat Uli al-Albab
    translit: Tadhkirat ulī al-albāb wa-al-jāmiʻ lil-ʻajab al-ʻujāb
  genres:
    - medicine
  prominence: 3
  aliases:
    short-title:
      - تذكرة أولي الألباب
    popular-name:
      - تذكرة داود
  ids:
    openiti: 1008DawudAntaki.TadhkiratUliAlbab
  sources:
    - work: hadiyya
      at: 1/362
      for:
        - name
        - author
    - work: kahhala
      at: 4/140
      for:
        - name
        - author
    - work: fihrist
      at: work_471
      for:
        - author
  review:
    status: model-labelled

- id: tazyin-al-aswaq
  name:
    ar: تزيين الأسواق في أخبار العشاق
    en: Tazyin al-Aswaq
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - تزيين الأسواق
  editions:
    - shamela: 630
  ids:
    openiti: 1008DawudAntaki.TazyinAswaq
  sources:
    - work: idah
      at: 1/285
      for:
        - author
    - work: hadiyya
      at: 1/362
      for:
        - author
  review:
    status: model-labelled
