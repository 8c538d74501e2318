id: ahmad-ibn-abd-allah-al-qari
name:
  ar: أحمد بن عبد الله القاري
  en: Ahmad ibn Abd Allah al-Qari
  translit: Aḥmad ibn ʻAbd Allāh al-Qārī
born: 1309
died: 1359
prominence: 2
fields:
  - jurist
regions:
  - hijaz
aliases:
  full:
    - أحمد بن عبد الله بن محمد بشير
sources:
  - work: kahhala
    at: 1/298
    for:
      - name
      - born
      - died
review:
  status: model-labelled
