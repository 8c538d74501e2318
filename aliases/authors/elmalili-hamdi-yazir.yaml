id: elmalili-hamdi-yazir
name:
  ar: محمد حمدي يازر
  en: Muhammad Hamdi Yazir
died: 1361
prominence: 3
aliases:
  regional:
    - Elmalılı Hamdi Yazır
    - Elmalılı
review:
  status: model-labelled
