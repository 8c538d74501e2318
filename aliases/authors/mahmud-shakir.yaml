id: mahmud-shakir
name:
  ar: محمود محمد شاكر
  en: Mahmud Muhammad Shakir
died: 1418
prominence: 3
aliases:
  known-as:
    - محمود شاكر
  full:
    - محمود بن محمد شاكر
  kunya:
    - أبو فهر
ids:
  shamela: 2870
review:
  status: model-labelled
