id: majid-al-bahrani
name:
  ar: ماجد البحراني
  en: Majid al-Bahrani
died: 1028
prominence: 1
tradition: twelver
fields:
  - traditionist
  - poet
regions:
  - eastern-arabia
  - iran
aliases:
  full:
    - ماجد بن هاشم بن علي بن مرتضى بن علي
  kunya:
    - أبو علي
  nisba:
    - الحسيني
    - البحراني
sources:
  - work: kahhala
    at: 8/163
    for:
      - name
  - work: hadiyya
    at: 2/1
    for:
      - name
      - died
review:
  status: model-labelled
