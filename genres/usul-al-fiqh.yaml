id: usul-al-fiqh
name:
  ar: أصول الفقه
  en: Principles of Jurisprudence
  translit: Usul al-Fiqh
prominence: 4
aliases:
  known-as:
    - الأصول
    - Legal theory
    - Islamic legal theory
    - Principles of fiqh
    - Principles of Islamic jurisprudence
    - Fıkıh usulü
  sub-topic:
    - مقاصد الشريعة
    - المقاصد
    - الاجتهاد
    - القياس
    - Objectives of the law
ids:
  shamela: 11
review:
  status: model-labelled
