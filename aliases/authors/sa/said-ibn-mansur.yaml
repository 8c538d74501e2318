id: said-ibn-mansur
name:
  ar: سعيد بن منصور
  en: Sa'id ibn Mansur
  translit: Saʻīd ibn Manṣūr
died: 227
prominence: 3
tradition: sunni
regions:
  - hijaz
teachers:
  - malik-ibn-anas
  - sufyan-ibn-uyayna
  - al-layth-ibn-sad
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
  tdv: said-b-mansur
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
