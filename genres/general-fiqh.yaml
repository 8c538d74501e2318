id: general-fiqh
name:
  ar: الفقه العام
  en: General Jurisprudence
  translit: al-Fiqh al-Amm
prominence: 5
within: fiqh
aliases:
  known-as:
    - General fiqh
  sub-topic:
    - الفقه المقارن
    - الخلاف
    - الإجماع
    - Comparative fiqh
    - Comparative jurisprudence
    - Comparative law
    - Fikih perbandingan
ids:
  shamela: 18
review:
  status: model-labelled
