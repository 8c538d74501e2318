id: muhammad-ibn-ahmad-al-uqbani
name:
  ar: محمد بن أحمد العقباني
  en: Muhammad ibn Ahmad al-Uqbani
died: 871
prominence: 1
school: maliki
aliases:
  full:
    - محمد بن أحمد بن قاسم بن سعيد
  kunya:
    - أبو عبد الله
  nisba:
    - التلمساني
ids:
  shamela: 2919
  openiti: 0871MuhammadCuqbani
sources:
  - work: kahhala
    at: 8/309
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
