id: kamal-al-din-al-udfuwi
name:
  ar: كمال الدين الأدفوي
  en: Kamal al-Din al-Udfuwi
died: 748
prominence: 2
school: shafii
regions:
  - egypt
aliases:
  full:
    - جعفر بن ثعلب
  kunya:
    - أبو الفضل
  nisba:
    - الأدفوي
ids:
  shamela: 3063
  openiti: 0748Adfuwi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
