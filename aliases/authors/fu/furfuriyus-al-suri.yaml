id: furfuriyus-al-suri
name:
  ar: فرفوريوس الصوري
  en: Furfuriyus al-Suri
  translit: Furfūriyūs al-Ṣūrī
died: about 327 BH
prominence: 3
fields:
  - philosopher
regions:
  - europe
aliases:
  exonym:
    - Porphyry
ids:
  tdv: furfuriyus
sources:
  - work: tdv
    at: furfuriyus
    for:
      - name
  - work: ibn-al-nadim
    at: "313"
    for:
      - name
review:
  status: model-labelled
