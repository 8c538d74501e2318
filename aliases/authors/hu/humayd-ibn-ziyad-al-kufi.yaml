id: humayd-ibn-ziyad-al-kufi
name:
  ar: حميد بن زياد الكوفي
  en: Humayd ibn Ziyad al-Kufi
  translit: Ḥumayd ibn Ziyād al-Kūfī
died: 310
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - حميد بن زياد بن حماد
  kunya:
    - أبو القاسم
sources:
  - work: kahhala
    at: 4/83
    for:
      - name
      - died
  - work: hadiyya
    at: 1/339
    for:
      - name
      - died
review:
  status: model-labelled
