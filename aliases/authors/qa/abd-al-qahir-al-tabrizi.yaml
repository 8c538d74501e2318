id: abd-al-qahir-al-tabrizi
name:
  ar: عبد القاهر التبريزي
  en: Abd al-Qahir al-Tabrizi
died: 740
prominence: 1
ids:
  shamela: 2913
  openiti: 0740CabdQahirTabrizi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
