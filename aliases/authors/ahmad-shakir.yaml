id: ahmad-shakir
name:
  ar: أحمد شاكر
  en: Ahmad Shakir
died: 1377
prominence: 3
aliases:
  known-as:
    - أحمد محمد شاكر
  full:
    - أحمد بن محمد شاكر
  kunya:
    - أبو الأشبال
ids:
  shamela: 1145
  openiti: 1377AhmadMuhammadShakir
review:
  status: model-labelled
