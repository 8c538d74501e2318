id: al-tabari
name:
  ar: ابن جرير الطبري
  en: Ibn Jarir al-Tabari
  translit: Ibn Jarīr al-Ṭabarī
born: 224 or 225
died: 310
prominence: 5
tradition: sunni
regions:
  - iraq
aliases:
  known-as:
    - الطبري
    - ابن جرير
  full:
    - محمد بن جرير بن يزيد بن كثير بن غالب
  kunya:
    - أبو جعفر
  nisba:
    - الطبري
    - الآملي
  epithet:
    - شيخ المفسرين
ids:
  shamela: 59
  openiti: 0310Tabari
  wikidata: Q192124
  viaf: "9854001"
  tdv: taberi-muhammed-b-cerir
note: Exegete, historian and jurist from Tabaristan who worked in Baghdad.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
