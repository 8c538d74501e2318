id: ali-al-darwish
name:
  ar: علي الدرويش
  en: Ali al-Darwish
  translit: ʻAlī al-Darwīsh
born: 1211
died: 1270
prominence: 2
fields:
  - poet
regions:
  - egypt
aliases:
  full:
    - علي بن حسن بن إبراهيم
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 7/59
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/775
    for:
      - name
      - died
review:
  status: model-labelled
