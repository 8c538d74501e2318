id: ali-ibn-ubayda-al-rayhani
name:
  ar: علي بن عبيدة الريحاني
  en: Ali ibn Ubayda al-Rayhani
  translit: ʻAlī ibn ʻUbaydah al-Rayḥānī
died: 219
prominence: 2
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - علي بن عبيدة
  kunya:
    - أبو الحسن
  nisba:
    - البغدادي
ids:
  tdv: reyhani-ali-b-ubeyde
sources:
  - work: kahhala
    at: 7/145
    for:
      - name
      - died
  - work: hadiyya
    at: 1/668
    for:
      - name
      - died
  - work: tdv
    at: reyhani-ali-b-ubeyde
    for:
      - name
      - died
review:
  status: model-labelled
