id: bashshar-awwad-maruf
name:
  ar: بشار عواد معروف
  en: Bashshar Awwad Ma'ruf
  translit: Bashshār ʻAwwād Maʻrūf
born: 1359
prominence: 3
tradition: sunni
fields:
  - traditionist
  - historian
regions:
  - iraq
  - syria
aliases:
  known-as:
    - بشار عواد
  full:
    - بشار بن عواد بن معروف
ids:
  shamela: 2939
review:
  status: model-labelled
