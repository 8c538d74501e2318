id: yazid-ibn-harun
name:
  ar: يزيد بن هارون
  en: Yazid ibn Harun
  translit: Yazīd ibn Hārūn
born: 118
died: 206
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - يزيد بن هارون بن زاذان
  kunya:
    - أبو خالد
  nisba:
    - السلمي
    - الواسطي
ids:
  tdv: yezid-b-harun
sources:
  - work: kahhala
    at: 13/238
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/536
    for:
      - name
      - died
  - work: tdv
    at: yezid-b-harun
    for:
      - name
      - born
      - died
review:
  status: model-labelled
