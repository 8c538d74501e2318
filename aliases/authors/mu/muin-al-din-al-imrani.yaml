id: muin-al-din-al-imrani
name:
  ar: معين الدين العمراني
  en: Mu'in al-Din al-Imrani
  translit: Muʻīn al-Dīn al-ʻImrānī
died: 8th century
prominence: 2
fields:
  - jurist
  - grammarian
regions:
  - south-asia
aliases:
  nisba:
    - الدهلوي
ids:
  tdv: muinuddin-imrani
sources:
  - work: tdv
    at: muinuddin-imrani
    for:
      - name
review:
  status: model-labelled
