id: al-azimabadi
name:
  ar: شمس الحق العظيم آبادي
  en: Shams al-Haqq al-Azimabadi
died: 1329
prominence: 3
aliases:
  known-as:
    - العظيم آبادي
    - شرف الحق العظيم آبادي
  full:
    - محمد شمس الحق بن أمير علي
  kunya:
    - أبو الطيب
  nisba:
    - العظيم آبادي
    - الصديقي
    - الديانوي
ids:
  shamela: 444
note: Awn al-Ma'bud was first issued partly under the name of his brother Sharaf al-Haqq; Shamela's row joins that name to Shams al-Haqq's year of death.
review:
  status: model-labelled
