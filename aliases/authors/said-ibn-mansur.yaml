id: said-ibn-mansur
name:
  ar: سعيد بن منصور
  en: Sa'id ibn Mansur
died: 227
prominence: 3
aliases:
  full:
    - سعيد بن منصور بن شعبة
  kunya:
    - أبو عثمان
  nisba:
    - الخراساني
    - الجوزجاني
    - المكي
ids:
  shamela: 294
  openiti: 0227IbnMansurKhurasani
  wikidata: Q16118794
review:
  status: model-labelled
