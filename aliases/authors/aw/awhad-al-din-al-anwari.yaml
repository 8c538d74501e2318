id: awhad-al-din-al-anwari
name:
  ar: أوحد الدين الأنوري
  en: Awhad al-Din al-Anwari
  translit: Awḥad al-Dīn al-Anwarī
died: about 585
prominence: 3
regions:
  - khurasan
aliases:
  known-as:
    - أنوري
ids:
  viaf: "65380930"
  tdv: enveri-evhaduddin
review:
  status: model-labelled
