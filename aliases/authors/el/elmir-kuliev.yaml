id: elmir-kuliev
name:
  ar: إلمير بن روفائيل كولييف
  en: Elmir Kuliev
prominence: 1
regions:
  - caucasus
aliases:
  regional:
    - Elmir Kuliev
ids:
  shamela: 1533
review:
  status: model-labelled
