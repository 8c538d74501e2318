id: said-ibn-mansur
name:
  ar: سعيد بن منصور
  en: Sa'id ibn Mansur
  translit: Saʻīd ibn Manṣūr
died: 227
prominence: 3
tradition: sunni
fields:
  - traditionist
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
  - work: kahhala
    at: 4/232
    for:
      - name
      - died
  - work: hadiyya
    at: 1/388
    for:
      - name
    says:
      died: 229
  - work: taqrib
    at: "2399"
    for:
      - name
      - died
  - work: tdv
    at: said-b-mansur
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
