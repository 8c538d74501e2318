id: elmalili-hamdi-yazir
name:
  ar: محمد حمدي يازر
  en: Elmalılı Hamdi Yazır
died: 1361
prominence: 3
aliases:
  regional:
    - Elmalılı Hamdi Yazır
    - Elmalılı
review:
  status: model-labelled
