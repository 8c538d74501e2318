id: yusuf-ibn-musa-al-rundi
name:
  ar: يوسف بن موسى الرندي
  en: Yusuf ibn Musa al-Rundi
  translit: Yūsuf ibn Mūsá al-Rundī
died: about 767
prominence: 1
fields:
  - poet
regions:
  - andalus
aliases:
  full:
    - يوسف بن موسى بن سليمان
  kunya:
    - أبو الحجاج
  nisba:
    - الجذامي
    - المنتشافري
sources:
  - work: kahhala
    at: 13/337
    for:
      - name
    says:
      died: 767
  - work: hadiyya
    at: 2/557
    for:
      - name
      - died
review:
  status: model-labelled
