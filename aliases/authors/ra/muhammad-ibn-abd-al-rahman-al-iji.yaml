id: muhammad-ibn-abd-al-rahman-al-iji
name:
  ar: محمد بن عبد الرحمن الإيجي
  en: Muhammad ibn Abd al-Rahman al-Iji
born: 832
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
  tdv: ici-muinuddin
sources:
  - work: kahhala
    at: 10/153
    for:
      - name
      - born
      - school
    says:
      died: 906
  - work: hadiyya
    at: 2/223
    for:
      - name
      - born
      - school
  - work: tdv
    at: ici-muinuddin
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
