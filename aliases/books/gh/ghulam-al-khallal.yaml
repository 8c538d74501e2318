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
