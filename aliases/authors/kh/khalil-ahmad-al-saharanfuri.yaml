id: khalil-ahmad-al-saharanfuri
name:
  ar: خليل أحمد السهارنفوري
  en: Khalil Ahmad al-Saharanfuri
  translit: Khalīl Aḥmad al-Sahāranfūrī
born: 1269
died: 1346
prominence: 3
school: hanafi
tradition: sunni
fields:
  - traditionist
regions:
  - south-asia
teachers:
  - rashid-ahmad-gangohi
aliases:
  known-as:
    - السهارنفوري
    - Khalil Ahmad Saharanpuri
    - Saharanpuri
  full:
    - خليل أحمد بن مجيد علي
  nisba:
    - السهارنفوري
    - الحنفي
ids:
  shamela: 2966
  openiti: 1346KhalilAhmadSaharanpuri
  wikidata: Q6399686
  tdv: seharenpuri-halil-ahmed
sources:
  - work: tdv
    at: seharenpuri-halil-ahmed
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
