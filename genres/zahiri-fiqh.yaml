id: zahiri-fiqh
name:
  ar: الفقه الظاهري
  en: Zahiri Law
  translit: al-Fiqh al-Zahiri
prominence: 2
within: fiqh
aliases:
  known-as:
    - فقه الظاهرية
    - المذهب الظاهري
    - Zahiri jurisprudence
    - الظاهرية
    - أهل الظاهر
    - Zahiris
    - Zahiri school
    - Zahiri madhhab
    - Mazhab Zahiri
    - Zâhirî mezhebi
    - Захиритский мазхаб
ids:
  nearest_shamela: 18
review:
  status: model-labelled
