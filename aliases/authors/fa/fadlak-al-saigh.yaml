id: fadlak-al-saigh
name:
  ar: فضلك الصائغ
  en: Fadlak al-Sa'igh
died: 270
prominence: 1
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - الفضل بن العباس
  kunya:
    - أبو بكر
  nisba:
    - الرازي
sources:
  - work: kahhala
    at: 8/69
    for:
      - name
      - died
  - work: hadiyya
    at: 1/818
    for:
      - name
      - died
review:
  status: model-labelled
