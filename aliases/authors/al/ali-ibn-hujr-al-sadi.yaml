id: ali-ibn-hujr-al-sadi
name:
  ar: علي بن حجر السعدي
  en: Ali ibn Hujr al-Sa'di
  translit: ʻAlī ibn Ḥujr al-Saʻdī
died: 244
prominence: 2
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - علي بن حجر بن إياس
  kunya:
    - أبو الحسن
  nisba:
    - المروزي
ids:
  tdv: ali-b-hucr
sources:
  - work: kahhala
    at: 7/57
    for:
      - name
      - died
  - work: hadiyya
    at: 1/672
    for:
      - name
      - died
  - work: tdv
    at: ali-b-hucr
    for:
      - name
      - died
review:
  status: model-labelled
