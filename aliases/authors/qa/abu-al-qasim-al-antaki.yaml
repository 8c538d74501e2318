id: abu-al-qasim-al-antaki
name:
  ar: أبو القاسم الأنطاكي
  en: Abu al-Qasim al-Antaki
  translit: Abū al-Qāsim al-Anṭākī
died: 376
prominence: 1
fields:
  - mathematician
regions:
  - iraq
aliases:
  full:
    - علي بن أحمد
sources:
  - work: kahhala
    at: 3/18
    for:
      - name
      - died
  - work: kahhala
    at: 7/24
    for:
      - name
      - died
  - work: hadiyya
    at: 1/682
    for:
      - name
      - died
  - work: fihrist
    at: person_f426
    for:
      - name
review:
  status: model-labelled
