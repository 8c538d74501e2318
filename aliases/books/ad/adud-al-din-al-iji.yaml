- id: al-mawaqif-al-iji
  name:
    ar: المواقف في علم الكلام
    en: al-Mawaqif fi Ilm al-Kalam
    translit: al-Mawāqif fī ʻilm al-kalām
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - المواقف
  ids:
    openiti: 0756CadudDinIji.Mawaqif
  sources:
    - work: kashf
      at: 2/1893
      for:
        - author
    - work: kahhala
      at: 5/119
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-adud
  name:
    ar: شرح العضد على مختصر المنتهى الأصولي
    en: Sharh al-Adud
    translit: Sharḥ al-ʻAḍud ʻalá Mukhtaṣar al-Muntahá al-uṣūlī
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - شرح العضد
    popular-name:
      - شرح العضد على مختصر ابن الحاجب
  editions:
    - shamela: 133411
      editor: محمد حسن محمد حسن إسماعيل
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2004
      volumes: 3
  relations:
    commentary-on:
      - mukhtasar-al-muntaha
  ids:
    openiti: 0756CadudDinIji.SharhCadud
  sources:
    - work: kahhala
      at: 4/193
      for:
        - author
  review:
    status: model-labelled

- id: al-aqaid-al-adudiyya
  name:
    ar: العقائد العضدية
    en: al-Aqa'id al-Adudiyya
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1144
      for:
        - name
        - author
    - work: hadiyya
      at: 1/527
      for:
        - name
        - author
  review:
    status: model-labelled
