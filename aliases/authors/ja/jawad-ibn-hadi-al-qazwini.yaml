id: jawad-ibn-hadi-al-qazwini
name:
  ar: جواد بن هادي القزويني
  en: Jawad ibn Hadi al-Qazwini
  translit: Jawād ibn Hādī al-Qazwīnī
born: 1296
died: 1358
prominence: 1
tradition: twelver
regions:
  - iraq
aliases:
  full:
    - جواد بن هادي بن صالح بن مهدي
  nisba:
    - الحلي
sources:
  - work: kahhala
    at: 3/169
    for:
      - name
      - born
      - died
review:
  status: model-labelled
