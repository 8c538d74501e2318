id: fatima-al-marnisi
name:
  ar: فاطمة المرنيسي
  en: Fatima al-Marnisi
  translit: Fāṭimah al-Marnīsī
died: 1437
prominence: 3
fields:
  - thinker
regions:
  - morocco
aliases:
  exonym:
    - Fatema Mernissi
review:
  status: model-labelled
