id: tashkubrizadah
name:
  ar: طاشكبري زاده
  en: Taşköprüzade
  translit: Ṭāshkubrī Zādah
born: 901
died: 968
prominence: 3
school: hanafi
tradition: sunni
fields:
  - historian
regions:
  - anatolia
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
  viaf: "36909919"
sources:
  - work: kahhala
    at: 2/177
    for:
      - born
      - died
      - school
  - work: hadiyya
    at: 1/143
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
