id: jamal-al-din-al-afghani
name:
  ar: جمال الدين الأفغاني
  en: Jamal al-Din al-Afghani
  translit: Jamāl al-Dīn al-Afghānī
born: 1254
died: 1314
prominence: 4
regions:
  - iran
  - egypt
aliases:
  known-as:
    - الأفغاني
    - جمال الدين الأسدآبادي
  full:
    - محمد بن صفدر
  laqab:
    - جمال الدين
  nisba:
    - الأفغاني
    - الأسدآبادي
    - الحسيني
ids:
  openiti: 1314JamalDinAfghani
  wikidata: Q298434
  viaf: "96977760"
  lc: n80009822
note: Itinerant political activist and advocate of Muslim unity and reform.
review:
  status: model-labelled
