id: jamal-al-din-al-afghani
name:
  ar: جمال الدين الأفغاني
  en: Jamal al-Din al-Afghani
  translit: Jamāl al-Dīn al-Afghānī
born: 1254
died: 1314
prominence: 4
fields:
  - thinker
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
  tdv: efgani-cemaleddin
note: Itinerant political activist and advocate of Muslim unity and reform.
sources:
  - work: kahhala
    at: 10/92
    for:
      - name
      - born
      - died
  - work: tdv
    at: efgani-cemaleddin
    for:
      - name
review:
  status: model-labelled
