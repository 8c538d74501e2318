id: al-muntajab-al-hamadhani
name:
  ar: المنتجب الهمذاني
  en: al-Muntajab al-Hamadhani
died: 643
prominence: 2
regions:
  - syria
aliases:
  nisba:
    - الهمذاني
ids:
  shamela: 2984
  openiti: 0643MuntajibHamadhani
sources:
  - work: kahhala
    at: 13/7
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
