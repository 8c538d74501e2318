id: grammar
name:
  ar: النحو والصرف
  en: Grammar and Morphology
  translit: al-Nahw wa al-Sarf
prominence: 4
within: philology
aliases:
  known-as:
    - النحو
    - قواعد اللغة العربية
    - Grammar
    - Arabic grammar
    - Syntax
    - Grammaire
  sub-topic:
    - الصرف
    - التصريف
    - الإعراب
    - Morphology
ids:
  shamela: 31
review:
  status: model-labelled
