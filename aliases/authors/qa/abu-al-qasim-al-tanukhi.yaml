id: abu-al-qasim-al-tanukhi
name:
  ar: أبو القاسم التنوخي
  en: Abu al-Qasim al-Tanukhi
  translit: Abū al-Qāsim al-Tanūkhī
born: 278
died: 342
prominence: 2
school: hanafi
fields:
  - poet
  - jurist
regions:
  - iraq
aliases:
  known-as:
    - القاضي التنوخي
  full:
    - علي بن محمد بن داود
  nisba:
    - الأنطاكي
ids:
  tdv: tenuhi-ali-b-muhammed
sources:
  - work: kahhala
    at: 7/196
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/679
    for:
      - name
      - born
      - died
  - work: tdv
    at: tenuhi-ali-b-muhammed
    for:
      - name
      - born
      - died
review:
  status: model-labelled
