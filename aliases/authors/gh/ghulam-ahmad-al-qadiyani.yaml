id: ghulam-ahmad-al-qadiyani
name:
  ar: غلام أحمد القادياني
  en: Ghulam Ahmad al-Qadiyani
  translit: Ghulām Aḥmad al-Qādiyānī
died: 1326
prominence: 3
regions:
  - south-asia
aliases:
  known-as:
    - ميرزا غلام أحمد
note: The founder of the Ahmadiyya movement.
review:
  status: model-labelled
