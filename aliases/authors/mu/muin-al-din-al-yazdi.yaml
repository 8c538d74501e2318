id: muin-al-din-al-yazdi
name:
  ar: معين الدين اليزدي
  en: Mu'in al-Din al-Yazdi
  translit: Muʻīn al-Dīn al-Yazdī
died: 789
prominence: 2
fields:
  - historian
regions:
  - iran
ids:
  tdv: muinuddin-i-yezdi
sources:
  - work: tdv
    at: muinuddin-i-yezdi
    for:
      - name
      - died
  - work: fihrist
    at: person_306097087
    for:
      - name
review:
  status: model-labelled
