id: abu-al-qasim-al-daqiqi
name:
  ar: أبو القاسم الدقيقي
  en: Abu al-Qasim al-Daqiqi
  translit: Abū al-Qāsim al-Daqīqī
born: 345
died: 415
prominence: 1
fields:
  - grammarian
regions:
  - iraq
aliases:
  full:
    - علي بن عبيد الله
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 7/144
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/686
    for:
      - name
      - born
      - died
review:
  status: model-labelled
