id: mishari-said-al-matrafi
name:
  ar: مشاري سعيد المطرفي
  en: Mishari Sa'id al-Matrafi
prominence: 1
aliases:
  nisba:
    - المطرفي
ids:
  shamela: 2904
review:
  status: model-labelled
