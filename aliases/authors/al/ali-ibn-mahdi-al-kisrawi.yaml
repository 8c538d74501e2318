id: ali-ibn-mahdi-al-kisrawi
name:
  ar: علي بن مهدي الكسروي
  en: Ali ibn Mahdi al-Kisrawi
  translit: ʻAlī ibn Mahdī al-Kisrawī
died: 3rd century
prominence: 1
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - علي بن مهدي
  kunya:
    - أبو الحسن
  nisba:
    - الأصفهاني
sources:
  - work: kahhala
    at: 7/247
    for:
      - name
    says:
      died: alive before 289
review:
  status: model-labelled
