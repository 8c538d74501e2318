id: nizami-ganjavi
name:
  ar: نظامي الكنجوي
  en: Nizami al-Ganjawi
  translit: Niẓāmī al-Kanjawī
born: about 535
died: about 605
prominence: 4
fields:
  - poet
regions:
  - caucasus
aliases:
  known-as:
    - Nizami Ganjavi
    - نظامي
  full:
    - إلياس بن يوسف
  kunya:
    - أبو محمد
  laqab:
    - جمال الدين
    - نظام الدين
  nisba:
    - الكنجوي
ids:
  viaf: "2474895"
note: Persian poet of Ganja, author of five narrative poems known as the Khamsa.
sources:
  - work: hadiyya
    at: 1/225
    for:
      - name
    says:
      died: 596
review:
  status: model-labelled
