id: al-qutb-al-misri
name:
  ar: القطب المصري
  en: al-Qutb al-Misri
  translit: al-Quṭb al-Miṣrī
died: 618
prominence: 2
fields:
  - physician
  - philosopher
regions:
  - khurasan
aliases:
  full:
    - إبراهيم بن علي بن محمد
  kunya:
    - أبو إسحاق
  laqab:
    - قطب الدين
  nisba:
    - السلمي
sources:
  - work: kahhala
    at: 1/67
    for:
      - name
      - died
  - work: hadiyya
    at: 1/11
    for:
      - name
      - died
  - work: fihrist
    at: person_f3422
    for:
      - name
review:
  status: model-labelled
