id: al-tabari
name:
  ar: ابن جرير الطبري
  en: Ibn Jarir al-Tabari
  translit: Ibn Jarīr al-Ṭabarī
born: 224 or 225
died: 310
prominence: 5
tradition: sunni
fields:
  - historian
  - exegete
  - jurist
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
  - work: kahhala
    at: 9/147
    for:
      - name
      - died
    says:
      born: 224
  - work: hadiyya
    at: 2/26
    for:
      - name
      - died
    says:
      born: 224
  - work: tdv
    at: taberi-muhammed-b-cerir
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
