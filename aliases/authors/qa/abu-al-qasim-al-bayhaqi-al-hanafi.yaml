id: abu-al-qasim-al-bayhaqi-al-hanafi
name:
  ar: أبو القاسم البيهقي الحنفي
  en: Abu al-Qasim al-Bayhaqi al-Hanafi
  translit: Abū al-Qāsim al-Bayhaqī al-Ḥanafī
died: 402
prominence: 1
school: hanafi
fields:
  - jurist
aliases:
  ism:
    - إسماعيل
sources:
  - work: kahhala
    at: 2/264
    for:
      - name
      - died
  - work: hadiyya
    at: 1/209
    for:
      - name
      - died
review:
  status: model-labelled
