id: al-munawi
name:
  ar: عبد الرؤوف المناوي
  en: Abd al-Ra'uf al-Munawi
died: 1031
prominence: 4
aliases:
  known-as:
    - المناوي
  full:
    - محمد عبد الرؤوف بن تاج العارفين بن علي
  laqab:
    - زين الدين
  nisba:
    - المناوي
    - الحدادي
    - القاهري
    - الشافعي
ids:
  shamela: 423
  openiti: 1031CabdRaufMunawi
  wikidata: Q3594807
review:
  status: model-labelled
