id: abd-al-qahir-al-tabrizi
name:
  ar: عبد القاهر التبريزي
  en: Abd al-Qahir al-Tabrizi
born: 648
died: 740
prominence: 1
aliases:
  full:
    - عبد القاهر بن محمد بن عبد الواحد
ids:
  shamela: 2913
  openiti: 0740CabdQahirTabrizi
sources:
  - work: kahhala
    at: 5/311
    for:
      - name
      - aliases
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
