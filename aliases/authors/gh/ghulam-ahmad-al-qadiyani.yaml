id: ghulam-ahmad-al-qadiyani
name:
  ar: غلام أحمد القادياني
  en: Ghulam Ahmad al-Qadiyani
  translit: Ghulām Aḥmad al-Qādiyānī
born: 1252
died: 1326
prominence: 3
regions:
  - south-asia
aliases:
  known-as:
    - ميرزا غلام أحمد
note: The founder of the Ahmadiyya movement.
sources:
  - work: kahhala
    at: 2/174
    for:
      - name
      - born
      - died
review:
  status: model-labelled
