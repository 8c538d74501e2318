id: fakhr-al-din-al-iraqi
name:
  ar: فخر الدين العراقي
  en: Fakhr al-Din al-Iraqi
  translit: Fakhr al-Dīn al-ʻIrāqī
died: 688
prominence: 3
regions:
  - anatolia
  - south-asia
aliases:
  ism:
    - إبراهيم
  nisba:
    - الهمذاني
ids:
  tdv: fahreddin-i-iraki
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
