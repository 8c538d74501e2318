id: mulla-khusraw
name:
  ar: ملا خسرو
  en: Mulla Khusraw
died: 885
prominence: 3
aliases:
  known-as:
    - منلا خسرو
  full:
    - محمد بن فرامرز بن علي
  nisba:
    - الرومي
    - الحنفي
  regional:
    - Molla Hüsrev
ids:
  shamela: 563
  openiti: 0885IbnFaramurzMullaKhusraw
  wikidata: Q12244864
review:
  status: model-labelled
