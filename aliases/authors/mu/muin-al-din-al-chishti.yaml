id: muin-al-din-al-chishti
name:
  ar: معين الدين الجشتي
  en: Mu'in al-Din al-Chishti
  translit: Muʻīn al-Dīn al-Jishtī
died: 633
prominence: 4
fields:
  - sufi
regions:
  - south-asia
aliases:
  known-as:
    - خواجه غريب نواز
    - خواجه أجميري
    - سلطان الهند
  nisba:
    - السجزي
    - الأجميري
  epithet:
    - غريب نواز
ids:
  tdv: cisti
sources:
  - work: tdv
    at: cisti
    for:
      - died
review:
  status: model-labelled
