id: general-fiqh
name:
  ar: الفقه العام
  en: General Jurisprudence
  translit: al-Fiqh al-Amm
prominence: 5
aliases:
  known-as:
    - الفقه
    - الفقه الإسلامي
    - Jurisprudence
    - Islamic jurisprudence
    - Islamic law
    - Law
    - İslam hukuku
    - Hukum Islam
    - Droit musulman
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
