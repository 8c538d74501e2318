id: uwayd-al-matrafi
name:
  ar: عويد المطرفي
  en: Uwayd al-Matrafi
died: 1429
prominence: 1
ids:
  shamela: 530
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
