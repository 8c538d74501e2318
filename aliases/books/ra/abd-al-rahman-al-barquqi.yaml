- id: al-dhakhair-wa-al-abqariyyat
  name:
    ar: الذخائر والعبقريات
    en: al-Dhakha'ir wa-l-Abqariyyat
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 36072
  ids:
    openiti: 1363CabdRahmanBarquqi.Dhakhair
  sources:
    - work: kahhala
      at: 5/143
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majallat-al-bayan-li-al-barquqi
  name:
    ar: مجلة البيان
    en: Majallat al-Bayan
  role: editor
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 73348
  ids:
    openiti: 1363CabdRahmanBarquqi.MajallatBayan
  review:
    status: model-labelled

- id: sharh-diwan-al-mutanabbi-abd-al-rahman-al-barquqi
  name:
    ar: شرح ديوان المتنبي لعبد الرحمن البرقوقي
    en: Sharh Diwan al-Mutanabbi li-Abd al-Rahman al-Barquqi
  genres:
    - poetry
  prominence: 2
  relations:
    commentary-on:
      - diwan-al-mutanabbi
  ids:
    openiti: 1363CabdRahmanBarquqi.SharhDiwanMutanabbi
  sources:
    - work: openiti
      at: 1363CabdRahmanBarquqi.SharhDiwanMutanabbi
      for:
        - name
        - author
  review:
    status: model-labelled
