id: tashkubrizadah
name:
  ar: طاشكبري زاده
  en: Taşköprüzade
died: 968
prominence: 3
aliases:
  known-as:
    - طاش كبري زاده
  full:
    - أحمد بن مصطفى بن خليل
  kunya:
    - أبو الخير
  laqab:
    - عصام الدين
  nisba:
    - الرومي
    - الحنفي
  regional:
    - Taşköprüzade
    - Taşköprülüzade
ids:
  shamela: 1747
  openiti: 0968Tashkuprizadah
  wikidata: Q12221519
review:
  status: model-labelled
