id: awhad-al-din-al-anwari
name:
  ar: أوحد الدين الأنوري
  en: Awhad al-Din al-Anwari
  translit: Awḥad al-Dīn al-Anwarī
died: about 585
prominence: 3
fields:
  - poet
regions:
  - khurasan
aliases:
  known-as:
    - أنوري
ids:
  viaf: "65380930"
  tdv: enveri-evhaduddin
sources:
  - work: kashf
    at: 1/777
    says:
      died: 565
  - work: tdv
    at: enveri-evhaduddin
    for:
      - name
review:
  status: model-labelled
