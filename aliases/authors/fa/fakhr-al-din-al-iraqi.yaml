id: fakhr-al-din-al-iraqi
name:
  ar: فخر الدين العراقي
  en: Fakhr al-Din al-Iraqi
  translit: Fakhr al-Dīn al-ʻIrāqī
died: 688
prominence: 3
fields:
  - poet
  - sufi
regions:
  - anatolia
  - south-asia
aliases:
  full:
    - إبراهيم بن شهريار
  ism:
    - إبراهيم
  nisba:
    - الهمذاني
ids:
  tdv: fahreddin-i-iraki
sources:
  - work: kahhala
    at: 1/38
    for:
      - name
      - aliases
      - died
  - work: tdv
    at: fahreddin-i-iraki
    for:
      - name
      - died
review:
  status: model-labelled
