id: zahiri-fiqh
name:
  ar: الفقه الظاهري
  en: Zahiri Law
  translit: al-Fiqh al-Zahiri
prominence: 2
aliases:
  known-as:
    - فقه الظاهرية
    - المذهب الظاهري
    - Zahiri jurisprudence
ids:
  nearest_shamela: 18
review:
  status: model-labelled
