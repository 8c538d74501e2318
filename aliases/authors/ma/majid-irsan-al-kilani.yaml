id: majid-irsan-al-kilani
name:
  ar: ماجد عرسان الكيلاني
  en: Majid Irsan al-Kilani
died: 1437
prominence: 2
ids:
  shamela: 1642
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
