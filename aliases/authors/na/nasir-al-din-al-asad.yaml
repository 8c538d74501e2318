id: nasir-al-din-al-asad
name:
  ar: ناصر الدين الأسد
  en: Nasir al-Din al-Asad
died: 1436
prominence: 2
regions:
  - syria
ids:
  shamela: 1632
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
