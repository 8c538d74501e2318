id: muhammad-ibn-abd-al-rahman-al-iji
name:
  ar: محمد بن عبد الرحمن الإيجي
  en: Muhammad ibn Abd al-Rahman al-Iji
died: 905
prominence: 1
school: shafii
aliases:
  known-as:
    - معين الدين الإيجي
  full:
    - محمد بن عبد الرحمن بن محمد بن عبد الله
ids:
  shamela: 824
  openiti: 0905IbnCabdRahmanIjiShafici
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
