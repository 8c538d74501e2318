id: muhammad-iqbal
name:
  ar: محمد إقبال
  en: Muhammad Iqbal
died: 1357
prominence: 5
aliases:
  known-as:
    - علامة إقبال
    - إقبال اللاهوري
  full:
    - محمد إقبال بن نور محمد
  nisba:
    - اللاهوري
review:
  status: model-labelled
