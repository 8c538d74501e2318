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
  tdv: udfuvi-cafer-b-saleb
sources:
  - work: kahhala
    at: 3/136
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/254
    for:
      - name
      - school
    says:
      died: 749
  - work: tdv
    at: udfuvi-cafer-b-saleb
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
