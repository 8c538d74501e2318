id: abu-al-hasan-al-tihami
name:
  ar: أبو الحسن التهامي
  en: Abu al-Hasan al-Tihami
  translit: Abū al-Ḥasan al-Tihāmī
died: 416
prominence: 2
fields:
  - poet
aliases:
  full:
    - علي بن محمد
ids:
  openiti: 0416CaliIbnMuhammadTihami
sources:
  - work: kahhala
    at: 7/219
    for:
      - name
      - died
  - work: hadiyya
    at: 1/686
    for:
      - name
      - died
  - work: openiti
    at: 0416CaliIbnMuhammadTihami
    for:
      - name
      - died
review:
  status: model-labelled
