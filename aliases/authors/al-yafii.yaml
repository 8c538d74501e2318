id: al-yafii
name:
  ar: اليافعي
  en: al-Yafi'i
died: 768
prominence: 3
aliases:
  full:
    - عبد الله بن أسعد بن علي
  kunya:
    - أبو محمد
  laqab:
    - عفيف الدين
  nisba:
    - اليافعي
    - اليمني
    - المكي
    - الشافعي
ids:
  shamela: 357
  openiti: 0768Yafici
  wikidata: Q12223451
review:
  status: model-labelled
