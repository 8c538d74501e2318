id: muhammad-ibn-al-hasan-al-shaybani
name:
  ar: محمد بن الحسن الشيباني
  en: Muhammad ibn al-Hasan al-Shaybani
died: 189
prominence: 4
aliases:
  known-as:
    - الشيباني
    - محمد بن الحسن
    - الإمام محمد
  full:
    - محمد بن الحسن بن فرقد
  kunya:
    - أبو عبد الله
  nisba:
    - الشيباني
    - الكوفي
    - الحنفي
ids:
  shamela: 277
  openiti: 0189MuhammadShaybani
  wikidata: Q293612
review:
  status: model-labelled
