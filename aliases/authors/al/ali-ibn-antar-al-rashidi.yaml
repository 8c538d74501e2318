id: ali-ibn-antar-al-rashidi
name:
  ar: علي بن عنتر الرشيدي
  en: Ali ibn Antar al-Rashidi
died: 1195
prominence: 1
fields:
  - poet
regions:
  - egypt
aliases:
  full:
    - علي بن عنتر
  nisba:
    - الرشيدي
    - المصري
sources:
  - work: kahhala
    at: 7/161
    for:
      - name
      - died
  - work: hadiyya
    at: 1/770
    for:
      - name
      - died
review:
  status: model-labelled
