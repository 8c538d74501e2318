id: ahmad-kamal-basha
name:
  ar: أحمد كمال باشا
  en: Ahmad Kamal Basha
  translit: Aḥmad Kamāl Bāshā
born: 1267
died: 1341
prominence: 2
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - أحمد كمال بن حسن بن أحمد
sources:
  - work: kahhala
    at: 2/53
    for:
      - name
      - born
      - died
review:
  status: model-labelled
