id: al-hasan-ibn-ali-al-mamari
name:
  ar: الحسن بن علي المعمري
  en: al-Hasan ibn Ali al-Ma'mari
  translit: al-Ḥasan ibn ʻAlī al-Maʻmarī
died: 295
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - الحسن بن علي بن شبيب
  kunya:
    - أبو علي
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 3/255
    for:
      - name
      - died
  - work: hadiyya
    at: 1/268
    for:
      - name
      - died
review:
  status: model-labelled
