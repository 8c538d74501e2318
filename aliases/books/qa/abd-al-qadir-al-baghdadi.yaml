- id: khizanat-al-adab-al-baghdadi
  name:
    ar: خزانة الأدب ولب لباب لسان العرب
    en: Khizanat al-Adab
    translit: Khizānat al-adab wa-lubb lubāb lisān al-ʻArab
  genres:
    - literature
    - grammar
  prominence: 4
  aliases:
    short-title:
      - خزانة الأدب
    english-gloss:
      - The Treasury of Literature
      - The Storehouse of Literature
  editions:
    - shamela: 12732
  ids:
    openiti: 1093CabdQadirBaghdadi.KhizanatAdab
  sources:
    - work: idah
      at: 1/429
      for:
        - name
        - author
    - work: hadiyya
      at: 1/602
      for:
        - name
        - author
    - work: kahhala
      at: 5/295
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-abyat-mughni-al-labib
  name:
    ar: شرح أبيات مغني اللبيب
    en: Sharh Abyat Mughni al-Labib
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 150966
      editor: عبد العزيز رباح وأحمد يوسف دقاق
      publisher: دار المأمون للتراث
      place: بيروت
      volumes: 8
  relations:
    commentary-on:
      - mughni-al-labib
  ids:
    openiti: 1093CabdQadirBaghdadi.SharhAbyatMughni
  sources:
    - work: hadiyya
      at: 1/602
      for:
        - author
    - work: kahhala
      at: 5/295
      for:
        - author
  review:
    status: model-labelled

- id: risalat-al-tilmidh
  name:
    ar: رسالة التلميذ
    en: Risalat al-Tilmidh
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 969
  review:
    status: model-labelled
