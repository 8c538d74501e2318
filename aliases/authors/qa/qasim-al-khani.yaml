id: qasim-al-khani
name:
  ar: قاسم الخاني
  en: Qasim al-Khani
  translit: Qāsim al-Khānī
born: 1028
died: 1109
prominence: 2
school: hanafi
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - قاسم بن صلاح الدين
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 8/104
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/833
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_29394719
    for:
      - name
review:
  status: model-labelled
