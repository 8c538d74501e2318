id: qadi-ahmad-al-qummi
name:
  ar: قاضي أحمد القمي
  en: Qadi Ahmad al-Qummi
  translit: Qāḍī Aḥmad al-Qummī
died: after 1015
prominence: 2
fields:
  - historian
regions:
  - iran
ids:
  tdv: kummi-kadi-ahmed
sources:
  - work: tdv
    at: kummi-kadi-ahmed
    for:
      - name
review:
  status: model-labelled
