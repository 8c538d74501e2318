id: nasikh-al-lakhnawi
name:
  ar: ناسخ اللكهنوي
  en: Nasikh al-Lakhnawi
  translit: Nāsikh al-Lakhnawī
died: 1254
prominence: 2
fields:
  - poet
regions:
  - south-asia
aliases:
  ism:
    - إمام بخش
ids:
  tdv: nasih--sair
sources:
  - work: tdv
    at: nasih--sair
    for:
      - name
      - died
review:
  status: model-labelled
