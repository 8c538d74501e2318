id: furfuriyus-al-suri
name:
  ar: فرفوريوس الصوري
  en: Furfuriyus al-Suri
  translit: Furfūriyūs al-Ṣūrī
died: about 327 BH
prominence: 3
regions:
  - europe
aliases:
  exonym:
    - Porphyry
review:
  status: model-labelled
