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
