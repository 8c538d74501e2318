id: muhammad-ibn-ali-al-daqiqi
name:
  ar: محمد بن علي الدقيقي
  en: Muhammad ibn Ali al-Daqiqi
born: 384
died: 440
prominence: 1
fields:
  - grammarian
regions:
  - iraq
aliases:
  full:
    - محمد بن علي
  kunya:
    - أبو الحسن
  nisba:
    - الدقيقي
    - البغدادي
sources:
  - work: kahhala
    at: 11/9
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/70
    for:
      - name
      - born
      - died
review:
  status: model-labelled
