- id: al-khilaf-maa-al-shafii
  name:
    ar: الخلاف مع الشافعي
    en: al-Khilaf ma'a al-Shafi'i
    translit: al-Khilāf maʻa al-Shāfiʻī
  genres:
    - hanbali-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 5/244
      for:
        - name
        - author
    - work: tdv
      at: gulamul-hallal
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zad-al-musafir-li-ghulam-al-khallal
  name:
    ar: زاد المسافر لغلام الخلال
    en: Zad al-Musafir li-Ghulam al-Khallal
    translit: Zād al-musāfir li-Ghulām al-Khallāl
  genres:
    - hanbali-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 5/244
      for:
        - name
        - author
    - work: tdv
      at: gulamul-hallal
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shafi-ghulam-al-khallal
  name:
    ar: الشافي لغلام الخلال
    en: al-Shafi li-Ghulam al-Khallal
  genres:
    - hanbali-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/577
      for:
        - name
        - author
    - work: kashf
      at: 2/1022
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqni-ghulam-al-khallal
  name:
    ar: المقنع لغلام الخلال
    en: al-Muqni li-Ghulam al-Khallal
  genres:
    - hanbali-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/244
      for:
        - name
        - author
  review:
    status: model-labelled
