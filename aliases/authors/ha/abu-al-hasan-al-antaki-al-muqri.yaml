id: abu-al-hasan-al-antaki-al-muqri
name:
  ar: أبو الحسن الأنطاكي المقرئ
  en: Abu al-Hasan al-Antaki al-Muqri
  translit: Abū al-Ḥasan al-Anṭākī al-Muqriʼ
died: 377
prominence: 2
fields:
  - reciter
regions:
  - andalus
aliases:
  full:
    - علي بن محمد بن إسماعيل
  nisba:
    - التميمي
ids:
  tdv: antaki-ali-b-muhammed
sources:
  - work: kahhala
    at: 7/184
    for:
      - name
      - died
  - work: tdv
    at: antaki-ali-b-muhammed
    for:
      - name
      - died
review:
  status: model-labelled
