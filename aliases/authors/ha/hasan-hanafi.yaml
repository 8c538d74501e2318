id: hasan-hanafi
name:
  ar: حسن حنفي
  en: Hasan Hanafi
  translit: Ḥasan Ḥanafī
died: 1443
prominence: 3
fields:
  - philosopher
regions:
  - egypt
ids:
  openiti: 1443HasanHanafi
review:
  status: model-labelled
